package java.util.stream;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Where a stage gets its elements. Nothing happens until the last stage asks, which is why streams are lazy. */
interface Source {
    /** Puts the next element in the cursor, or answers false. */
    boolean advance(Cursor cursor);

    static Source endless(Consumer<Cursor> produce) {
        return cursor -> {
            produce.accept(cursor);
            return true;
        };
    }

    /** Makes the real source only when its first element is wanted. */
    static Source deferred(Supplier<Source> make) {
        return new Source() {
            private Source made;

            public boolean advance(Cursor cursor) {
                if (made == null) made = make.get();
                return made.advance(cursor);
            }
        };
    }

    /** A first element, and then each from the one before it. */
    static Source iterated(Consumer<Cursor> seed, Consumer<Cursor> step) {
        return new Source() {
            private Cursor last;

            public boolean advance(Cursor cursor) {
                if (last == null) {
                    last = new Cursor();
                    seed.accept(last);
                } else {
                    step.accept(last);
                }
                cursor.object = last.object;
                cursor.whole = last.whole;
                cursor.real = last.real;
                return true;
            }
        };
    }

    static Source counting(long first, long last) {
        return new Source() {
            private long next = first;
            private boolean ended = first > last;

            public boolean advance(Cursor cursor) {
                if (ended) return false;
                ended = next == last;
                cursor.whole = next++;
                return true;
            }
        };
    }
}
