package jvmlab.util;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A collection writes its contents and not its tables or nodes, since hash codes may differ in the reading JVM. */
@SuppressWarnings("unchecked")
public final class SerialForms {
    private SerialForms() {}

    public static void writeElements(ObjectOutputStream out, Collection<?> elements) throws IOException {
        out.writeInt(elements.size());
        for (Object element : elements) out.writeObject(element);
    }

    public static void writeEntries(ObjectOutputStream out, Map<?, ?> map) throws IOException {
        out.writeInt(map.size());
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.writeObject(entry.getKey());
            out.writeObject(entry.getValue());
        }
    }

    public static int readSize(ObjectInputStream in) throws IOException {
        int size = in.readInt();
        if (size < 0) throw new InvalidObjectException("Illegal size: " + size);
        return size;
    }

    public static <E> void readElements(ObjectInputStream in, int count, Consumer<E> add)
            throws IOException, ClassNotFoundException {
        for (int i = 0; i < count; i++) add.accept((E) in.readObject());
    }

    public static <K, V> void readEntries(ObjectInputStream in, int count, BiConsumer<K, V> put)
            throws IOException, ClassNotFoundException {
        for (int i = 0; i < count; i++) put.accept((K) in.readObject(), (V) in.readObject());
    }
}
