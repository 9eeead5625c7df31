package jvmlab.util;

import java.util.Iterator;
import java.util.Objects;

/** Searches that need only an iterator. */
public final class Iterators {
    private Iterators() {}

    /** Removes the first element that equals the wanted one, and answers whether there was one. */
    public static boolean removeOne(Iterator<?> each, Object wanted) {
        while (each.hasNext()) {
            if (Objects.equals(wanted, each.next())) {
                each.remove();
                return true;
            }
        }
        return false;
    }
}
