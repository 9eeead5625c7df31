package java.util;

import java.io.Serializable;
import jvmlab.util.Snapshot;

/** A set of the constants of one enum: one bit for each. */
public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final Class<E> elementType;
    private final E[] universe;
    private final BitSet members = new BitSet();

    private EnumSet(Class<E> elementType) {
        this.elementType = elementType;
        universe = elementType.getEnumConstants();
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(type); }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) { return complementOf(noneOf(type)); }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) { return source.clone(); }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet) return ((EnumSet<E>) source).clone();
        if (source.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = of(source.iterator().next());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> set = source.clone();
        set.members.flip(0, set.universe.length);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = of(to);
        set.members.set(from.ordinal(), to.ordinal());
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a) { return noneOf(a.getDeclaringClass()).with(a); }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b) { return of(a).with(b); }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) { return of(a, b).with(c); }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) { return of(a, b, c).with(d); }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) { return of(a, b, c, d).with(e); }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        for (E element : rest) set.add(element);
        return set;
    }

    private EnumSet<E> with(E element) {
        add(element);
        return this;
    }

    public int size() { return members.cardinality(); }

    public boolean contains(Object element) {
        return elementType.isInstance(element) && members.get(((Enum<?>) element).ordinal());
    }

    public boolean add(E element) {
        boolean isNew = !contains(element);
        members.set(elementType.cast(element).ordinal());
        return isNew;
    }

    public Iterator<E> iterator() {
        return new Snapshot<E>(
                members.stream().mapToObj(i -> universe[i]).toArray(), element -> members.clear(element.ordinal()));
    }

    public EnumSet<E> clone() {
        EnumSet<E> copy = noneOf(elementType);
        copy.members.or(members);
        return copy;
    }
}
