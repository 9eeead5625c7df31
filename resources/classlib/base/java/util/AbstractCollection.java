package java.util;

import jvmlab.util.Iterators;

/** Everything that a collection can do with only an iterator and a size. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();

    public boolean isEmpty() { return size() == 0; }

    public boolean contains(Object wanted) {
        for (E element : this) {
            if (Objects.equals(wanted, element)) return true;
        }
        return false;
    }

    public Object[] toArray() { return copyInto(new Object[size()]); }

    public <T> T[] toArray(T[] target) {
        int size = size();
        if (target.length <= size) return copyInto(target.length == size ? target : Arrays.copyOf(target, size));
        T[] elements = copyInto(Arrays.copyOf(target, size));
        System.arraycopy(elements, 0, target, 0, elements.length);
        target[elements.length] = null;
        return target;
    }

    /** A concurrent or weak collection may turn out longer or shorter than its size said. */
    @SuppressWarnings("unchecked")
    private <T> T[] copyInto(T[] array) {
        int count = 0;
        for (E element : this) {
            if (count == array.length) array = Arrays.copyOf(array, count * 2 + 1);
            array[count++] = (T) element;
        }
        return count == array.length ? array : Arrays.copyOf(array, count);
    }

    public boolean add(E element) { throw new UnsupportedOperationException(); }

    public boolean remove(Object element) { return Iterators.removeOne(iterator(), element); }

    public boolean containsAll(Collection<?> others) {
        for (Object other : others) {
            if (!contains(other)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E other : others) changed |= add(other);
        return changed;
    }

    public boolean removeAll(Collection<?> others) { return removeByMembership(others, true); }

    public boolean retainAll(Collection<?> others) { return removeByMembership(others, false); }

    boolean removeByMembership(Collection<?> others, boolean members) {
        int before = size();
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (others.contains(each.next()) == members) each.remove();
        }
        return size() != before;
    }

    public void clear() {
        for (Iterator<E> each = iterator(); each.hasNext();) {
            each.next();
            each.remove();
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : element);
            separator = ", ";
        }
        return text.append(']').toString();
    }
}
