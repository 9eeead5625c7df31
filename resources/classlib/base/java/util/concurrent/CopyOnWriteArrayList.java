package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jvmlab.util.Parts;
import jvmlab.vm.Traits;

/** A list that makes a new array for every change. Iterators keep the array that they started with. */
@SuppressWarnings("unchecked")
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final int PARTS_BYTES = Traits.number("retention.copyOnWriteParts");

    private volatile Object[] array;
    private final transient Object parts = Parts.of(PARTS_BYTES);

    public CopyOnWriteArrayList() { array = new Object[0]; }

    public CopyOnWriteArrayList(Collection<? extends E> source) { array = source.toArray(new Object[0]); }

    public CopyOnWriteArrayList(E[] source) { this(Arrays.asList(source)); }

    private void splice(int from, int to, Object... inserted) {
        if (from < 0 || to > array.length)
            throw new IndexOutOfBoundsException("Index: " + from + ", Size: " + array.length);
        Object[] changed = Arrays.copyOf(array, array.length - (to - from) + inserted.length);
        System.arraycopy(inserted, 0, changed, from, inserted.length);
        System.arraycopy(array, to, changed, from + inserted.length, array.length - to);
        array = changed;
    }

    public int size() { return array.length; }

    public E get(int index) { return (E) array[index]; }

    public ListIterator<E> listIterator(int index) {
        return Collections.unmodifiableList(Arrays.asList((E[]) array)).listIterator(index);
    }

    public Iterator<E> iterator() { return listIterator(0); }

    public Object[] toArray() { return array.clone(); }

    public synchronized E set(int index, E element) {
        E old = get(index);
        splice(index, index + 1, element);
        return old;
    }

    public synchronized boolean add(E element) {
        add(size(), element);
        return true;
    }

    public synchronized void add(int index, E element) { splice(index, index, element); }

    public synchronized boolean addIfAbsent(E element) { return !contains(element) && add(element); }

    public synchronized int addAllAbsent(Collection<? extends E> others) {
        Object[] absent = others.stream().distinct().filter(element -> !contains(element)).toArray();
        if (absent.length > 0) splice(size(), size(), absent);
        return absent.length;
    }

    public synchronized boolean addAll(Collection<? extends E> others) { return addAll(size(), others); }

    public synchronized boolean addAll(int index, Collection<? extends E> others) {
        splice(index, index, others.toArray());
        return !others.isEmpty();
    }

    public synchronized E remove(int index) {
        E old = get(index);
        splice(index, index + 1);
        return old;
    }

    public synchronized boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) remove(index);
        return index >= 0;
    }

    protected synchronized void removeRange(int from, int to) { splice(from, to); }

    public synchronized boolean removeIf(Predicate<? super E> unwanted) {
        int before = size();
        array = stream().filter(unwanted.negate()).toArray();
        return size() != before;
    }

    public boolean removeAll(Collection<?> others) { return removeIf(others::contains); }

    public boolean retainAll(Collection<?> others) { return removeIf(element -> !others.contains(element)); }

    public synchronized void replaceAll(UnaryOperator<E> change) { array = stream().map(change).toArray(); }

    public synchronized void sort(Comparator<? super E> order) { array = stream().sorted(order).toArray(); }

    public Object clone() { return new CopyOnWriteArrayList<E>(this); }
}
