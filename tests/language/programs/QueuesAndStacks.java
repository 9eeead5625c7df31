import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EmptyStackException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Stack;
import java.util.Vector;

// jdks: 8 17
/** Brackets with a stack, a sliding window with a deque, and the array inside a priority queue. */
public class QueuesAndStacks {
    static boolean balanced(String text) {
        Stack<Character> open = new Stack<>();
        for (char c : text.toCharArray()) {
            if ("([{".indexOf(c) >= 0) {
                open.push(c);
            } else if (open.empty() || "([{".indexOf(open.pop()) != ")]}".indexOf(c)) {
                return false;
            }
        }
        return open.isEmpty();
    }

    public static void main(String[] args) {
        System.out.println(balanced("([]{()})") + " " + balanced("([)]") + " " + balanced(")"));
        Deque<Integer> deque = new ArrayDeque<>();
        for (int i = 0; i < 40; i++) {
            if (i % 3 == 0) {
                deque.push(i);
            } else {
                deque.offer(i);
            }
            if (i % 7 == 0) deque.pollLast();
        }
        deque.removeIf(value -> value % 4 == 0);
        deque.removeLastOccurrence(37);
        System.out.println(deque + " " + deque.peekFirst() + " " + deque.getLast());
        for (Iterator<Integer> each = deque.descendingIterator(); each.hasNext();) {
            if (each.next() > 10) each.remove();
        }
        System.out.println(deque);
        deque.clear();
        try {
            deque.pop();
        } catch (NoSuchElementException e) {
            System.out.println(e + " " + deque.poll());
        }
        try {
            new Stack<String>().peek();
        } catch (EmptyStackException e) {
            System.out.println(e);
        }
        PriorityQueue<Integer> heap = new PriorityQueue<>(Arrays.asList(9, 4, 7, 1, 8, 2, 6, 3, 5));
        System.out.println(heap);
        heap.add(0);
        heap.remove(3);
        heap.poll();
        System.out.println(heap);
        Queue<String> jobs = new PriorityQueue<>(Comparator.comparing(String::length).reversed());
        jobs.addAll(Arrays.asList("a", "bbb", "cc", "ddd", "ee", "fff"));
        while (!jobs.isEmpty()) System.out.print(jobs.remove() + " ");
        Vector<Integer> vector = new Vector<>();
        for (int i = 0; i < 21; i++) vector.addElement(i);
        vector.insertElementAt(-1, 3);
        vector.removeElementAt(0);
        System.out.println(vector.capacity() + " " + vector.lastElement() + " " + Collections.list(vector.elements()));
    }
}
