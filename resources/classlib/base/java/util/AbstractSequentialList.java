package java.util;

/** A list that is reached through its iterator, so that get(index) has to walk. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() { return listIterator(0); }

    private ListIterator<E> before(int index) {
        Bounds.checkElement(index, size());
        return listIterator(index);
    }

    public E get(int index) { return before(index).next(); }

    public E set(int index, E element) {
        ListIterator<E> position = before(index);
        E old = position.next();
        position.set(element);
        return old;
    }

    public void add(int index, E element) { listIterator(index).add(element); }

    public E remove(int index) {
        ListIterator<E> position = before(index);
        E old = position.next();
        position.remove();
        return old;
    }
}
