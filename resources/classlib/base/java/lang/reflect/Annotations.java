package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.nio.ByteBuffer;
import jvmlab.vm.Copies;
import jvmlab.vm.Descriptors;
import jvmlab.vm.Members;

/** Reads the annotations that a class file keeps for run time (JVMS 4.7.16). The JDK has no such class. */
public final class Annotations {
    private final Class<?> owner;
    private final ByteBuffer bytes;

    private Annotations(Class<?> owner, byte[] attribute) {
        this.owner = owner;
        bytes = ByteBuffer.wrap(attribute);
    }

    public static Annotation[] declared(Class<?> owner, int kind, int index) {
        byte[] attribute = Members.attribute(owner, kind, index, "RuntimeVisibleAnnotations");
        return attribute == null ? new Annotation[0] : new Annotations(owner, attribute).readList();
    }

    static Annotation[][] ofParameters(Executable method) {
        Annotation[][] all = new Annotation[method.getParameterCount()][0];
        byte[] attribute =
                Members.attribute(method.owner, Members.METHOD, method.index, "RuntimeVisibleParameterAnnotations");
        if (attribute == null) return all;
        // The attribute leaves out the parameters that the compiler has put first.
        Annotations reader = new Annotations(method.owner, attribute);
        for (int i = all.length - (reader.bytes.get() & 0xFF); i < all.length; i++) all[i] = reader.readList();
        return all;
    }

    public static Annotation[] withInherited(Class<?> type) {
        Annotation[] all = type.getDeclaredAnnotations();
        if (type.getSuperclass() == null) return all;
        for (Annotation inherited : withInherited(type.getSuperclass())) {
            Class<? extends Annotation> kind = inherited.annotationType();
            if (kind.isAnnotationPresent(Inherited.class) && select(all, kind) == null)
                all = Copies.with(all, inherited);
        }
        return all;
    }

    static <A extends Annotation> A select(Annotation[] annotations, Class<A> type) {
        for (Annotation annotation : annotations) {
            if (type.isInstance(annotation)) return type.cast(annotation);
        }
        return null;
    }

    @SuppressWarnings("unchecked")
    static <A extends Annotation> A[] selectRepeated(Annotation[] annotations, Class<A> type) {
        Repeatable repeatable = type.getAnnotation(Repeatable.class);
        Annotation container = repeatable == null ? null : select(annotations, repeatable.value());
        if (container != null) return (A[]) ((AnnotationValues) Proxy.getInvocationHandler(container)).valueOf("value");
        A[] none = (A[]) Array.newInstance(type, 0);
        A single = select(annotations, type);
        return single == null ? none : Copies.with(none, single);
    }

    static Object defaultOf(Method element) {
        byte[] attribute = Members.attribute(element.owner, Members.METHOD, element.index, "AnnotationDefault");
        return attribute == null ? null : new Annotations(element.owner, attribute).readValue(element.getReturnType());
    }

    private String readText() { return Members.textConstant(owner, bytes.getChar()); }

    private Annotation[] readList() {
        Annotation[] annotations = new Annotation[bytes.getChar()];
        int count = 0;
        for (int i = 0; i < annotations.length; i++) {
            if (hasType()) {
                annotations[count++] = readAnnotation();
            } else {
                skipAnnotation();
            }
        }
        return count == annotations.length ? annotations : Copies.resized(annotations, count);
    }

    /** As in the JDK, an annotation whose class is not on the class path is left out. */
    private boolean hasType() {
        try {
            return Descriptors.type(Members.textConstant(owner, bytes.getChar(bytes.position())), owner).isAnnotation();
        } catch (NoClassDefFoundError missing) {
            return false;
        }
    }

    private void skipAnnotation() {
        bytes.getChar();
        for (int pairs = bytes.getChar(); pairs > 0; pairs--) {
            bytes.getChar();
            skipValue();
        }
    }

    private void skipValue() {
        byte tag = bytes.get();
        if (tag == '@') {
            skipAnnotation();
        } else if (tag == '[') {
            for (int count = bytes.getChar(); count > 0; count--) skipValue();
        } else {
            bytes.position(bytes.position() + (tag == 'e' ? 4 : 2));
        }
    }

    private Annotation readAnnotation() {
        Class<?> type = Descriptors.type(readText(), owner);
        Method[] elements = type.getDeclaredMethods();
        Object[] values = new Object[elements.length];
        for (int i = 0; i < elements.length; i++) values[i] = elements[i].getDefaultValue();
        for (int pairs = bytes.getChar(); pairs > 0; pairs--) {
            String name = readText();
            int index = 0;
            while (!elements[index].name.equals(name)) index++;
            values[index] = readValue(elements[index].getReturnType());
        }
        return (Annotation) Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, new AnnotationValues(type, elements, values));
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private Object readValue(Class<?> type) {
        switch (bytes.get()) {
            case 's': return readText();
            case 'c': return Descriptors.type(readText(), owner);
            case 'e': return Enum.valueOf((Class) Descriptors.type(readText(), owner), readText());
            case '@': return readAnnotation();
            case '[':
                Object array = Array.newInstance(type.getComponentType(), bytes.getChar());
                for (int i = 0; i < Array.getLength(array); i++)
                    Array.set(array, i, readValue(type.getComponentType()));
                return array;
            default: return Boxes.box(type, Members.numberConstant(owner, bytes.getChar()));
        }
    }
}
