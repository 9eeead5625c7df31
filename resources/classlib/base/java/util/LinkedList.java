package java.util;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import jvmlab.util.DequeByEnds;
import jvmlab.util.SerialForms;

/** A list of nodes linked both ways. Each element costs a node of 24 bytes, where an ArrayList spends about five. */
public class LinkedList<E>
        extends AbstractSequentialList<E> implements List<E>, DequeByEnds<E>, Cloneable, Serializable {
    private static final long serialVersionUID = 876323262645176354L;

    transient int size;
    transient Node<E> first;
    transient Node<E> last;

    static final class Node<E> {
        E item;
        Node<E> next;
        Node<E> prev;
    }

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) { addAll(source); }

    /** Puts a new node before another, or at the end if that is null. */
    void insert(E element, Node<E> following) {
        Node<E> node = new Node<E>();
        node.item = element;
        join(following == null ? last : following.prev, node);
        join(node, following);
        size++;
        modCount++;
    }

    E delete(Node<E> node) {
        E element = node.item;
        join(node.prev, node.next);
        node.item = null;
        node.prev = null;
        node.next = null;
        size--;
        modCount++;
        return element;
    }

    private void join(Node<E> left, Node<E> right) {
        if (left == null) {
            first = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            last = left;
        } else {
            right.prev = left;
        }
    }

    /** Walks from the nearer end. */
    Node<E> nodeAt(int index) {
        Bounds.checkElement(index, size);
        boolean forward = index < size / 2;
        Node<E> node = forward ? first : last;
        for (int steps = forward ? index : size - 1 - index; steps > 0; steps--) node = forward ? node.next : node.prev;
        return node;
    }

    public int size() { return size; }

    public E get(int index) { return nodeAt(index).item; }

    public E remove(int index) { return delete(nodeAt(index)); }

    public boolean add(E element) {
        insert(element, null);
        return true;
    }

    public boolean addAll(Collection<? extends E> others) { return addAll(size(), others); }

    public void addFirst(E element) { insert(element, first); }

    public void addLast(E element) { insert(element, null); }

    public E peekFirst() { return first == null ? null : first.item; }

    public E peekLast() { return last == null ? null : last.item; }

    public E pollFirst() { return first == null ? null : delete(first); }

    public E pollLast() { return last == null ? null : delete(last); }

    public E getFirst() { return DequeByEnds.super.getFirst(); }

    public E getLast() { return DequeByEnds.super.getLast(); }

    public E removeFirst() { return DequeByEnds.super.removeFirst(); }

    public E removeLast() { return DequeByEnds.super.removeLast(); }

    public Object clone() { return new LinkedList<E>(this); }

    public LinkedList<E> reversed() { return new Reversed<E>(this); }

    public Iterator<E> descendingIterator() { return new Backwards<E>(listIterator(size()), size()); }

    public ListIterator<E> listIterator(int index) {
        Bounds.checkPosition(index, size);
        return new ListItr(index);
    }

    final class ListItr implements ListIterator<E> {
        private Node<E> ahead;
        private Node<E> lastReturned;
        private int index;
        private int expectedModCount = modCount;

        ListItr(int index) {
            this.index = index;
            ahead = index == size ? null : nodeAt(index);
        }

        public boolean hasNext() { return index < size; }

        public boolean hasPrevious() { return index > 0; }

        public int nextIndex() { return index; }

        public int previousIndex() { return index - 1; }

        public E next() {
            checkUnchangedSince(expectedModCount);
            if (!hasNext()) throw new NoSuchElementException();
            lastReturned = ahead;
            ahead = ahead.next;
            index++;
            return lastReturned.item;
        }

        public E previous() {
            checkUnchangedSince(expectedModCount);
            if (!hasPrevious()) throw new NoSuchElementException();
            ahead = ahead == null ? last : ahead.prev;
            lastReturned = ahead;
            index--;
            return ahead.item;
        }

        private Node<E> current() {
            checkUnchangedSince(expectedModCount);
            if (lastReturned == null) throw new IllegalStateException();
            return lastReturned;
        }

        public void set(E element) { current().item = element; }

        public void remove() {
            if (current() == ahead) {
                ahead = ahead.next;
            } else {
                index--;
            }
            delete(lastReturned);
            changed();
        }

        public void add(E element) {
            checkUnchangedSince(expectedModCount);
            insert(element, ahead);
            index++;
            changed();
        }

        private void changed() {
            lastReturned = null;
            expectedModCount = modCount;
        }
    }

    /** Turns an iterator round. */
    private static final class Backwards<E> implements ListIterator<E> {
        private final ListIterator<E> base;
        private int size;

        Backwards(ListIterator<E> base, int size) {
            this.base = base;
            this.size = size;
        }

        public boolean hasNext() { return base.hasPrevious(); }

        public boolean hasPrevious() { return base.hasNext(); }

        public E next() { return base.previous(); }

        public E previous() { return base.next(); }

        public int nextIndex() { return size - base.nextIndex(); }

        public int previousIndex() { return nextIndex() - 1; }

        public void set(E element) { base.set(element); }

        public void remove() {
            base.remove();
            size--;
        }

        public void add(E element) {
            base.add(element);
            base.previous();
            size++;
        }
    }

    /** The view that reversed() gives. Its own chain stays empty. */
    private static final class Reversed<E> extends LinkedList<E> {
        private final LinkedList<E> base;

        Reversed(LinkedList<E> base) { this.base = base; }

        Node<E> nodeAt(int index) {
            Bounds.checkElement(index, size());
            return base.nodeAt(size() - 1 - index);
        }

        E delete(Node<E> node) { return base.delete(node); }

        public int size() { return base.size(); }

        public boolean add(E element) { return base.offerFirst(element); }

        public void addFirst(E element) { base.addLast(element); }

        public void addLast(E element) { base.addFirst(element); }

        public E peekFirst() { return base.peekLast(); }

        public E peekLast() { return base.peekFirst(); }

        public E pollFirst() { return base.pollLast(); }

        public E pollLast() { return base.pollFirst(); }

        public LinkedList<E> reversed() { return base; }

        public ListIterator<E> listIterator(int index) {
            return new Backwards<E>(base.listIterator(size() - index), size());
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        SerialForms.writeElements(out, this);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        SerialForms.<E>readElements(in, SerialForms.readSize(in), element -> insert(element, null));
    }
}
