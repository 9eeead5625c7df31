package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.Predicate;

/** A CopyOnWriteArrayList that takes no element twice. */
public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
    private final CopyOnWriteArrayList<E> list = new CopyOnWriteArrayList<>();

    public CopyOnWriteArraySet() {}

    public CopyOnWriteArraySet(Collection<? extends E> source) { addAll(source); }

    public int size() { return list.size(); }

    public Iterator<E> iterator() { return list.iterator(); }

    public boolean add(E element) { return list.addIfAbsent(element); }

    public boolean remove(Object element) { return list.remove(element); }

    public boolean removeIf(Predicate<? super E> unwanted) { return list.removeIf(unwanted); }

    public boolean removeAll(Collection<?> others) { return list.removeAll(others); }

    public boolean retainAll(Collection<?> others) { return list.retainAll(others); }

    public void clear() { list.clear(); }
}
