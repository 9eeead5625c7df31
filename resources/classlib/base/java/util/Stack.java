package java.util;

/** A Vector whose end is its top. */
public class Stack<E> extends Vector<E> {
    private static final long serialVersionUID = 1224463164541339165L;

    public E push(E element) {
        add(element);
        return element;
    }

    public synchronized E peek() {
        if (isEmpty()) throw new EmptyStackException();
        return get(size() - 1);
    }

    public synchronized E pop() {
        E top = peek();
        setSize(size() - 1);
        return top;
    }

    public boolean empty() { return isEmpty(); }

    public synchronized int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size() - index;
    }
}
