package java.util;

/** Sets are equal when they hold the same elements, in whatever order. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) return false;
        try {
            return containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException cannotBeHere) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E element : this) sum += Objects.hashCode(element);
        return sum;
    }

    public boolean removeAll(Collection<?> others) {
        if (size() <= others.size()) return super.removeAll(others);
        boolean changed = false;
        for (Object other : others) changed |= remove(other);
        return changed;
    }
}
