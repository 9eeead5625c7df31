// jdks: 8 17
import java.beans.Beans;
import java.io.*;
import java.lang.annotation.*;
import java.lang.instrument.*;
import java.lang.invoke.*;
import java.lang.management.*;
import java.lang.reflect.Parameter;
import java.nio.file.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.IntBinaryOperator;
import sun.misc.Signal;
import sun.misc.SignalHandler;

/** Members that the chapters on class loading, reflection, method handles, beans and threads call once or twice. */
public class CourseMembers {
    interface Step { Object run() throws Throwable; }

    static void show(Step step) {
        try {
            System.out.println(step.run());
        } catch (Throwable thrown) {
            System.out.println(thrown);
        }
    }

    static void showKind(Step step) {
        try {
            System.out.println(step.run());
        } catch (Throwable thrown) {
            System.out.println(thrown.getClass());
        }
    }

    public static void premain(String options, Instrumentation agent) throws UnmodifiableClassException {
        agent.addTransformer(new ClassFileTransformer() {
            public byte[] transform(ClassLoader loader, String name, Class<?> old,
                    java.security.ProtectionDomain domain, byte[] bytes) throws IllegalClassFormatException {
                return null;
            }
        }, true);
        agent.retransformClasses(agent.getAllLoadedClasses());
    }

    public static void main(String[] args) throws Throwable {
        numbers();
        loaders();
        reflection();
        handles();
        threads();
        waits();
        completers();
        concurrency();
        texts();
        signals();
    }

    static void numbers() {
        for (float value : new float[] {0f, -1.5f, Float.MIN_VALUE, -1e-40f, Float.MIN_NORMAL, Float.NaN, 0.1f})
            System.out.println(Float.toHexString(value) + " " + Float.toHexString(Math.nextAfter(value, -1.0)) + " "
                    + StrictMath.getExponent(value) + " " + Float.toHexString(StrictMath.ulp(value)));
        System.out.println(StrictMath.copySign(2.0, -Double.NaN) + " " + StrictMath.nextDown(1.0) + " "
                + StrictMath.scalb(1f, 3) + " " + Math.nextAfter(0f, -0.0));
        System.setProperty("size", "0x10");
        System.out.println(Long.getLong("size") + " " + Long.getLong("none") + " " + Long.getLong("none", 4));
    }

    static class First { static boolean asserts() { boolean on = false; assert on = true; return on; } }

    static class Second { static boolean asserts() { boolean on = false; assert on = true; return on; } }

    public static class Bean {
        public String toString() { return "bean"; }
    }

    static void loaders() {
        ClassLoader loader = CourseMembers.class.getClassLoader();
        loader.setDefaultAssertionStatus(true);
        loader.setClassAssertionStatus("CourseMembers", true);
        System.out.println(First.asserts() + " " + Bean.class.desiredAssertionStatus());
        loader.setPackageAssertionStatus(null, false);
        System.out.println(Bean.class.desiredAssertionStatus() + " " + CourseMembers.class.desiredAssertionStatus());
        loader.clearAssertionStatus();
        System.out.println(First.asserts() + " " + Second.asserts() + " " + String.class.desiredAssertionStatus());
        show(() -> Beans.instantiate(null, "CourseMembers$Bean"));
        show(() -> Beans.instantiate(loader, "CourseMembers$First"));
        show(() -> Beans.instantiate(loader, "Nothing"));
        show(() -> Beans.isInstanceOf("", Comparable.class) + " " + Beans.isDesignTime() + " " + System.console());
        ProcessBuilder builder = new ProcessBuilder("no-such-program", "x").redirectErrorStream(true).inheritIO();
        show(() -> builder.command() + " " + builder.redirectOutput().type());
        showKind(builder::start);
        show(() -> Runtime.getRuntime().exec(""));
    }

    @Retention(RetentionPolicy.RUNTIME) @Inherited @Repeatable(Tags.class) @interface Tag { int value(); }

    @Retention(RetentionPolicy.RUNTIME) @Inherited @interface Tags { Tag[] value(); }

    @Tag(1) @Tag(2) static class Tagged {}

    static class Heir extends Tagged { void take(@Tag(3) int first, String... rest) {} }

    static void reflection() throws Exception {
        for (Class<?> type : Arrays.asList(Tagged.class, Heir.class))
            System.out.println(type.getAnnotationsByType(Tag.class).length + " "
                    + type.getDeclaredAnnotationsByType(Tag.class).length);
        for (Parameter each : Heir.class.getDeclaredMethod("take", int.class, String[].class).getParameters())
            System.out.println(each + " " + each.getModifiers() + each.isVarArgs() + each.isImplicit()
                    + each.isSynthetic() + each.getDeclaredAnnotationsByType(Tag.class).length);
    }

    static void handles() throws Throwable {
        MethodType ints = MethodType.methodType(int.class, int.class, int.class);
        MethodHandle max = MethodHandles.lookup().findStatic(Math.class, "max", ints);
        MethodHandle min = MethodHandles.lookup().findStatic(Math.class, "min", ints);
        show(() -> ints.wrap().unwrap() + " " + ints.hasPrimitives() + ints.hasWrappers() + ints.wrap().hasWrappers()
                + MethodType.genericMethodType(1, true) + MethodType.methodType(void.class).hasPrimitives());
        show(() -> MethodHandles.exactInvoker(ints).invoke(max, 1, 2));
        show(() -> MethodHandles.exactInvoker(ints.wrap()).invoke(max, 1, 2));
        show(() -> MethodHandles.spreadInvoker(ints, 1).invoke(max, 1, new Object[] {5}));
        show(() -> MethodHandles.collectArguments(max, 1, min).invoke(1, 7, 5));
        MethodType odd = MethodType.methodType(byte.class, double.class, boolean.class);
        show(() -> MethodHandles.explicitCastArguments(max, odd).invoke(300.7, true));
        show(() -> MethodHandles.explicitCastArguments(min, ints.generic()).invoke(null, 'a'));
        show(() -> MethodHandles.explicitCastArguments(max, MethodType.methodType(int.class)));
        IntBinaryOperator operator = MethodHandleProxies.asInterfaceInstance(IntBinaryOperator.class, max);
        show(() -> operator.applyAsInt(3, 4) + " " + MethodHandleProxies.isWrapperInstance(operator) + " "
                + MethodHandleProxies.wrapperInstanceType(operator) + " " + operator.equals(operator));
        show(() -> MethodHandleProxies.asInterfaceInstance(Comparator.class, max).reversed().compare(8, 9));
        show(() -> MethodHandleProxies.asInterfaceInstance(List.class, max));
        show(() -> MethodHandleProxies.asInterfaceInstance(Runnable.class, max));
        CallSite site = new VolatileCallSite(ints);
        MethodHandle follower = site.dynamicInvoker();
        showKind(() -> follower.invoke(1, 2));
        site.setTarget(min);
        SwitchPoint point = new SwitchPoint();
        MethodHandle guarded = point.guardWithTest(follower, max);
        show(() -> guarded.invoke(1, 2));
        SwitchPoint.invalidateAll(new SwitchPoint[] {point});
        show(() -> guarded.invoke(1, 2) + " " + point.hasBeenInvalidated());
    }

    static void threads() throws Exception {
        ThreadGroup top = new ThreadGroup("top");
        new ThreadGroup(new ThreadGroup(top, "a"), "a1");
        ThreadGroup last = new ThreadGroup(top, "b");
        ThreadGroup[] groups = new ThreadGroup[4];
        System.out.println(top.enumerate(groups, false) + " " + top.enumerate(groups) + Arrays.toString(groups));
        Thread sleeper = new Thread(last, () -> { while (true) LockSupport.parkNanos(1_000_000); });
        sleeper.start();
        top.stop();
        sleeper.join();
        com.sun.management.HotSpotDiagnosticMXBean flags =
                ManagementFactory.getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class);
        for (String name : new String[] {"MaxHeapSize", "NoSuchFlag"}) {
            show(() -> {
                flags.setVMOption(name, "1");
                return name;
            });
        }
        ManagementFactory.getMemoryMXBean().setVerbose(false);
    }

    static void reach(Thread thread, Thread.State state) {
        while (thread.getState() != state) Thread.yield();
    }

    static volatile boolean woken;

    static void waits() throws Exception {
        ThreadMXBean bean = ManagementFactory.getThreadMXBean();
        Object lock = new Object();
        Thread worker = new Thread(() -> {
            try {
                synchronized (lock) { lock.wait(); }
                Thread.sleep(1);
                woken = true;
                Thread.sleep(100_000);
            } catch (InterruptedException expected) {
                return;
            }
        });
        System.out.println(bean.getThreadInfo(Thread.currentThread().getId()).getWaitedTime());
        bean.setThreadContentionMonitoringEnabled(bean.isThreadContentionMonitoringSupported());
        Runnable report = () -> {
            ThreadInfo info = bean.getThreadInfo(worker.getId());
            System.out.println(info.getBlockedCount() + " " + info.getWaitedCount() + " "
                    + (info.getBlockedTime() >= 40) + " " + (info.getWaitedTime() >= 40));
        };
        synchronized (lock) {
            worker.start();
            reach(worker, Thread.State.BLOCKED);
            Thread.sleep(50);
            report.run();
        }
        reach(worker, Thread.State.WAITING);
        Thread.sleep(50);
        synchronized (lock) { lock.notify(); }
        while (!woken) Thread.yield();
        reach(worker, Thread.State.TIMED_WAITING);
        report.run();
        worker.interrupt();
    }

    static class Sum extends CountedCompleter<Long> {
        final AtomicLong total;
        final int from, to;

        Sum(Sum parent, AtomicLong total, int from, int to) {
            super(parent);
            this.total = total;
            this.from = from;
            this.to = to;
        }

        public void compute() {
            if (to - from > 1) {
                setPendingCount(2);
                new Sum(this, total, from, (from + to) / 2).fork();
                new Sum(this, total, (from + to) / 2, to).fork();
            } else {
                total.addAndGet(1000 / from);
            }
            tryComplete();
        }

        public Long getRawResult() { return total.get(); }
    }

    static void completers() {
        ForkJoinPool single = new ForkJoinPool(1);
        show(() -> new Sum(null, new AtomicLong(), 1, 50).invoke());
        show(() -> single.submit(() -> new Sum(null, new AtomicLong(), 1, 20).invoke()).get());
        showKind(() -> single.invoke(new Sum(null, new AtomicLong(), 0, 9)));
        show(() -> single.awaitQuiescence(10, TimeUnit.SECONDS));
        ForkJoinTask<String> task = ForkJoinTask.adapt(() -> {}, "given");
        task.complete("forced");
        show(() -> task.join() + ForkJoinTask.adapt(() -> {}, " given").invoke());
    }

    static void concurrency() throws Exception {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        CompletionStage<Integer> one = CompletableFuture.completedFuture(1);
        CompletionStage<Integer> never = new CompletableFuture<>();
        one.thenAcceptBothAsync(one.thenApplyAsync(n -> n + 1, pool), (a, b) -> System.out.println(a + b), pool)
                .runAfterEitherAsync(never, () -> System.out.println("either"), pool)
                .runAfterBothAsync(never.acceptEitherAsync(one, n -> {}, pool), () -> System.out.println("both"), pool)
                .toCompletableFuture().get();
        show(() -> pool.invokeAny(Arrays.<Callable<Integer>>asList(() -> 1 / "".length(), () -> 2), 9,
                TimeUnit.SECONDS));
        show(() -> pool.invokeAny(Arrays.<Callable<Integer>>asList(never.toCompletableFuture()::get), 9,
                TimeUnit.MILLISECONDS));
        pool.shutdown();
        ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>();
        for (String word : "a bb ccc".split(" ")) map.put(word, word.length());
        show(() -> map.search(9, (key, n) -> n == 2 ? key : null) + map.reduceKeys(9, String::concat)
                + map.<Integer>reduce(9, (key, n) -> n == 1 ? null : n, Integer::sum) + map.searchValues(9, n -> null)
                + map.reduceValuesToLong(9, n -> n, 0, Long::sum));
        StampedLock lock = new StampedLock();
        long optimistic = lock.tryOptimisticRead();
        long first = lock.tryConvertToReadLock(optimistic);
        long second = lock.readLock();
        show(() -> lock.tryConvertToWriteLock(first) + " " + lock.tryConvertToWriteLock(optimistic));
        lock.unlock(second);
        long write = lock.tryConvertToWriteLock(first);
        show(() -> lock.isWriteLocked() + " " + lock.getReadLockCount() + lock.validate(optimistic));
        long read = lock.tryConvertToReadLock(write);
        show(() -> lock.getReadLockCount() + " " + lock.validate(lock.tryConvertToOptimisticRead(read))
                + lock.isReadLocked());
        int[] sums = {1, 2, 3};
        Arrays.parallelPrefix(sums, Integer::sum);
        BitSet bits = BitSet.valueOf(new byte[] {1, 0, 0, 0, 0, 0, 0, 0, -128, 0});
        boolean[] mark = {false};
        show(() -> Arrays.toString(sums) + bits + Arrays.toString(bits.toByteArray())
                + new CopyOnWriteArrayList<>(map.values()).addAllAbsent(Arrays.asList(3, 4, 4))
                + new LinkedBlockingDeque<>(map.keySet()) + new AtomicMarkableReference<>("x", true).get(mark)
                + mark[0]);
    }

    static void texts() {
        Formattable own = (out, flags, width, precision) -> out.format("<%d %d %d>", flags, width, precision);
        show(() -> String.format("%s %-#20.3S", own, own));
        show(() -> String.format("%#s", "plain"));
        showKind(() -> Paths.get("a\0b"));
        show(() -> new AccessDeniedException("a", "b", "no") + " " + new NoSuchFileException("c").getFile());
        show(() -> new IOError(new IOException("lost")));
        OffsetDateTime time = OffsetDateTime.parse("2020-02-28T23:30:15+08:00");
        OffsetDateTime utc = time.withOffsetSameInstant(ZoneOffset.UTC);
        show(() -> time.plusDays(1).minusMinutes(45) + " " + utc + " " + time.isEqual(utc) + time.equals(utc)
                + time.isAfter(utc.minusNanos(1)) + time.toEpochSecond() + Duration.between(utc, time.plusHours(2)));
        show(() -> time.format(DateTimeFormatter.ofPattern("yyyy/MM/dd HH XXX"))
                + Instant.EPOCH.atOffset(time.getOffset()));
        show(() -> OffsetDateTime.parse("2020-02-28T23:30"));
    }

    static void signals() throws Exception {
        show(() -> new Signal("NONE"));
        show(() -> Signal.handle(new Signal("KILL"), signal -> {}));
        Signal own = new Signal("PWR");
        show(() -> {
            Signal.raise(own);
            return null;
        });
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        SignalHandler former = Signal.handle(own, signal -> {
            Thread thread = Thread.currentThread();
            heard.add(signal + " " + signal.getNumber() + " " + thread.getName() + " " + thread.isDaemon());
        });
        Signal.raise(own);
        System.out.println(heard.take() + " " + (former == SignalHandler.SIG_DFL));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Signal.raise(new Signal("TERM"));
        Thread.sleep(100_000);
    }
}
