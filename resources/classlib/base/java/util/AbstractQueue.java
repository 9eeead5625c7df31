package java.util;

/** Builds the queue operations that throw from those that answer false or null. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public E remove() { return present(poll()); }

    public E element() { return present(peek()); }

    private E present(E head) {
        if (head == null) throw new NoSuchElementException();
        return head;
    }

    public void clear() {
        while (!isEmpty()) poll();
    }
}
