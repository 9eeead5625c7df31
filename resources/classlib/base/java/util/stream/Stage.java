package java.util.stream;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import jvmlab.vm.Traits;

/** One step of a pipeline, whatever its elements' type. A stage can be followed by only one other. */
final class Stage {
    static final long UNKNOWN = -1;
    private static final LongSupplier NO_SIZE = () -> UNKNOWN;
    private static final boolean BOXING_KEEPS_ORDER = Traits.isOn("retention.boxingKeepsOrder");

    /** Null once it has been taken, so a used stream holds nothing of it. */
    private Source source;
    /** How many elements there will be, if that is known without running anything. Asked only at the end. */
    private LongSupplier size;
    private final Shared shared;
    private boolean isFirst;
    private boolean closed;
    /** What is known of the elements: that they are in their natural order, and that no two are equal. */
    private boolean sorted;
    private boolean distinct;

    /** What all the stages of one pipeline have in common. */
    private static final class Shared {
        boolean parallel;
        final List<Runnable> closers = new ArrayList<>();
        /** Whether the last stage may stop asking before the elements have run out. */
        boolean mayStop;
        /** Whether an iterator or a spliterator has the last stage, and whether it has been asked for an element. */
        boolean isPulled;
        boolean hasBegun;
        boolean keepsNoBacklog;
        /** The last flatMap, or null. */
        Expansion expansion;

        /** Whether the JDK would ask the source for all its elements in one call. */
        boolean takesAllAtOnce() { return !mayStop && (!isPulled || keepsNoBacklog); }
    }

    Stage(Source source, long size) { this(source, () -> size); }

    Stage(Source source, LongSupplier size) {
        this(source, size, new Shared());
        isFirst = true;
    }

    private Stage(Source source, LongSupplier size, Shared shared) {
        this.source = source;
        this.size = size;
        this.shared = shared;
    }

    /** The first stage over a spliterator. The function is told whether all the elements are wanted in one go. */
    static Stage opening(Function<Boolean, Source> open, LongSupplier size) {
        Shared shared = new Shared();
        Stage stage = new Stage(Source.deferred(() -> open.apply(shared.takesAllAtOnce())), size, shared);
        stage.isFirst = true;
        return stage;
    }

    static Stage counting(long first, long last) {
        return new Stage(Source.counting(first, last), Math.max(0, 1L + last - first)).known(true, true);
    }

    private Stage known(boolean isSorted, boolean isDistinct) {
        sorted = isSorted;
        distinct = isDistinct;
        return this;
    }

    /** The next stage, which gives some of this one's elements, in their order. */
    private Stage thinned(Source some) { return new Stage(some, NO_SIZE, shared).known(sorted, distinct); }

    Source take() {
        if (source == null || closed)
            throw new IllegalStateException("stream has already been operated upon or closed");
        Source taken = source;
        letGo();
        return taken;
    }

    private void letGo() {
        source = null;
        size = NO_SIZE;
    }

    boolean isParallel() { return shared.parallel; }

    void setParallel(boolean parallel) { shared.parallel = parallel; }

    void onClose(Runnable closer) { shared.closers.add(closer); }

    /** Only the first stage lets go of its source as it closes. */
    void close() {
        closed = true;
        if (isFirst) letGo();
        finish();
        while (!shared.closers.isEmpty()) shared.closers.remove(0).run();
    }

    Stage map(Consumer<Cursor> change) {
        LongSupplier sameSize = size;
        Source before = take();
        return new Stage(cursor -> {
            if (!before.advance(cursor)) return false;
            change.accept(cursor);
            return true;
        }, sameSize, shared);
    }

    Stage peek(Consumer<Cursor> look) { return map(look).known(sorted, distinct); }

    Stage boxed(Consumer<Cursor> box) { return BOXING_KEEPS_ORDER ? peek(box) : map(box); }

    Stage filter(Predicate<Cursor> wanted) {
        Source before = take();
        return thinned(cursor -> {
            while (before.advance(cursor)) {
                if (wanted.test(cursor)) return true;
            }
            return false;
        });
    }

    Stage takeWhile(Predicate<Cursor> wanted) {
        Source before = take();
        boolean[] ended = {false};
        shared.mayStop = true;
        return thinned(cursor -> {
            if (ended[0] || !before.advance(cursor)) return false;
            ended[0] = !wanted.test(cursor);
            return !ended[0];
        });
    }

    Stage dropWhile(Predicate<Cursor> unwanted) {
        boolean[] started = {false};
        return filter(cursor -> {
            started[0] = started[0] || !unwanted.test(cursor);
            return started[0];
        });
    }

    Stage limit(long count) {
        long[] left = {notNegative(count)};
        Source before = take();
        shared.mayStop = true;
        return thinned(cursor -> left[0] > 0 && before.advance(cursor) && left[0]-- > 0);
    }

    Stage skip(long count) {
        long[] left = {notNegative(count)};
        return filter(cursor -> left[0]-- <= 0);
    }

    private static long notNegative(long count) {
        if (count < 0) throw new IllegalArgumentException(Long.toString(count));
        return count;
    }

    /** Equal elements of a sorted stream are neighbours, so then it remembers only the last. */
    Stage distinct(Function<Cursor, Object> identity, boolean boxes) {
        boolean knows = !boxes || BOXING_KEEPS_ORDER;
        if (knows && distinct) return peek(cursor -> {});
        if (knows && sorted) {
            Object[] last = {new Object()};
            return filter(cursor -> {
                Object before = last[0];
                last[0] = identity.apply(cursor);
                return !Objects.equals(last[0], before);
            }).known(true, true);
        }
        Set<Object> seen = new HashSet<>();
        return filter(cursor -> seen.add(identity.apply(cursor))).known(false, knows);
    }

    Stage flatMap(Function<Cursor, BaseStream<?, ?>> expand) {
        shared.expansion = new Expansion(take(), expand, shared);
        return new Stage(shared.expansion, NO_SIZE, shared);
    }

    /** The elements of a flatMap: those of one inner stream after another. */
    private static final class Expansion implements Source {
        private static final boolean PULLS = Traits.isOn("collections.innerStreamsArePulled");

        private final Source outer;
        private final Function<Cursor, BaseStream<?, ?>> expand;
        private final Shared shared;
        /** The flatMap before this one, or null. */
        private final Expansion earlier;
        private Pipeline<?, ?> stream;
        private Source inner;
        /** While this is set it begins no further inner stream. */
        boolean paused;

        Expansion(Source outer, Function<Cursor, BaseStream<?, ?>> expand, Shared shared) {
            this.outer = outer;
            this.expand = expand;
            this.shared = shared;
            earlier = shared.expansion;
        }

        public boolean advance(Cursor cursor) {
            while (inner == null || !inner.advance(cursor)) {
                closeInner();
                if (paused || !outer.advance(cursor)) return false;
                stream = (Pipeline<?, ?>) expand.apply(cursor);
                if (stream != null) inner = PULLS && shared.mayStop ? stream.pulled() : stream.stage.take();
            }
            return true;
        }

        void closeInner() {
            Pipeline<?, ?> open = stream;
            stream = null;
            inner = null;
            if (open != null) open.close();
        }
    }

    private void closeInnerStreams() {
        for (Expansion each = shared.expansion; each != null; each = each.earlier) each.closeInner();
    }

    private void finish() {
        closeInnerStreams();
        shared.expansion = null;
    }

    /**
     * The elements for an iterator. The JDK pushes elements through a pipeline and cannot pause inside a flatMap, so
     * all that come of one outer element wait in the heap together.
     */
    Source pulled(Backlog.Kind kind) {
        Source all = take();
        shared.isPulled = true;
        if (shared.expansion == null) return all;
        Expansion first = firstExpansion();
        Backlog backlog = new Backlog(kind);
        return cursor -> {
            if (backlog.advance(cursor)) return true;
            if (shared.keepsNoBacklog) return all.advance(cursor);
            shared.mayStop = shared.hasBegun = true;
            try {
                while (all.advance(cursor)) {
                    backlog.add(cursor);
                    first.paused = true;
                }
            } finally {
                first.paused = false;
                closeInnerStreams();
            }
            return backlog.advance(cursor);
        };
    }

    /** For a reader that takes all the elements in one go. It is too late once it has taken one singly. */
    void keepNoBacklog() { shared.keepsNoBacklog = !shared.hasBegun; }

    private Expansion firstExpansion() {
        Expansion first = shared.expansion;
        while (first.earlier != null) first = first.earlier;
        return first;
    }

    /** Sorting needs all the elements before it can give any, unless they are known to be in order already. */
    Stage sorted(boolean natural, Function<Stage, BaseStream<?, ?>> sort) {
        if (natural && sorted) return peek(cursor -> {});
        LongSupplier sameSize = size;
        Stage before = new Stage(take(), sameSize);
        return new Stage(Source.deferred(() -> of(sort.apply(before)).take()), sameSize, shared)
                .known(natural, distinct);
    }

    static Stage of(BaseStream<?, ?> stream) { return ((Pipeline<?, ?>) stream).stage; }

    static Stage concat(BaseStream<?, ?> first, BaseStream<?, ?> second) {
        Source head = ((Pipeline<?, ?>) first).pulled();
        Source tail = ((Pipeline<?, ?>) second).pulled();
        Shared shared = new Shared();
        Stage both = new Stage(new Source() {
            private boolean begun;
            private boolean inHead = true;

            public boolean advance(Cursor cursor) {
                if (!begun && shared.takesAllAtOnce()) {
                    of(first).keepNoBacklog();
                    of(second).keepNoBacklog();
                }
                begun = true;
                inHead = inHead && head.advance(cursor);
                return inHead || tail.advance(cursor);
            }
        }, NO_SIZE, shared);
        both.isFirst = true;
        both.onClose(first::close);
        both.onClose(second::close);
        return both;
    }

    void forEach(Consumer<Cursor> action) {
        Source all = take();
        try {
            for (Cursor cursor = new Cursor(); all.advance(cursor);) action.accept(cursor);
        } finally {
            finish();
        }
    }

    /** In a parallel stream the workers of the fork-join pool take elements too. */
    void forEachInAnyOrder(Consumer<Cursor> action) {
        if (!shared.parallel) {
            forEach(action);
            return;
        }
        try {
            new Teamwork(take(), action).run();
        } finally {
            finish();
        }
    }

    /** The first element, or null. */
    Cursor first() {
        Cursor cursor = new Cursor();
        Source all = take();
        shared.mayStop = true;
        try {
            return all.advance(cursor) ? cursor : null;
        } finally {
            finish();
        }
    }

    boolean any(Predicate<Cursor> wanted) { return filter(wanted).first() != null; }

    /** Leaves the result in the first element, which it returns; null if there is none. */
    Cursor reduce(BiConsumer<Cursor, Cursor> absorb) {
        Source all = take();
        Cursor result = new Cursor();
        try {
            if (!all.advance(result)) return null;
            for (Cursor cursor = new Cursor(); all.advance(cursor);) absorb.accept(result, cursor);
            return result;
        } finally {
            finish();
        }
    }

    /** From JDK 9 a pipeline whose size is known is not run at all, so its peek and map print nothing. */
    long count() {
        long known = size.getAsLong();
        if (known != UNKNOWN && Traits.isOn("collections.countSkipsSizedStreams")) {
            take();
            return known;
        }
        long[] count = {0};
        forEach(cursor -> count[0]++);
        return count[0];
    }

    /** The room to make for all the elements at first. */
    int expectedCount() {
        long known = size.getAsLong();
        return known == UNKNOWN ? 16 : Math.toIntExact(known);
    }
}
