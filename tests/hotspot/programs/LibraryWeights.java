import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.logging.*;

/** The bytes that stay in the heap for each element, task or object that the library is left holding. */
public class LibraryWeights {
    static final Object ITEM = new Object();
    static final Runnable NOTHING = () -> {};
    static final Object[] KEPT = new Object[1000];
    static final Integer[] KEYS = new Integer[KEPT.length];

    interface Step {
        Object take(int index) throws Exception;
    }
    static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
    static void weigh(String name, int count, Step step) throws Exception {
        KEPT[0] = step.take(0);
        long before = used();
        for (int i = 1; i < count; i++) KEPT[i] = step.take(i);
        System.out.println(name + ": " + Math.max(0, Math.round((used() - before) / (count - 1.0) / 8) * 8));
        Arrays.fill(KEPT, null);
        HELD.add(step);
    }
    static final List<Object> HELD = new ArrayList<>(200);
    static void weigh(String name, Step step) throws Exception { weigh(name, KEPT.length, step); }
    static void element(Collection<Object> all) throws Exception { weigh("element of " + all.getClass().getSimpleName(), i -> all.add(KEYS[i])); }
    static void entry(Map<Object, Object> map) throws Exception { weigh("entry of " + map.getClass().getSimpleName(), i -> map.put(KEYS[i], ITEM)); }
    static <T extends Closeable> T closed(T stream) throws IOException {
        stream.close();
        return stream;
    }
    static Throwable thrownAt(int depth) { return depth == 0 ? new Exception() : thrownAt(depth - 1); }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < KEYS.length; i++) KEYS[i] = i;
        element(new LinkedBlockingQueue<>());
        element(new LinkedBlockingDeque<>());
        element(new ConcurrentLinkedQueue<>());
        element(new ConcurrentLinkedDeque<>());
        element(new PriorityBlockingQueue<>());
        entry(new ConcurrentHashMap<>());
        // One entry takes 36 bytes on average, which would be rounded up in one run and down in the next.
        Map<Object, Object> skipList = new ConcurrentSkipListMap<>();
        weigh("two entries of ConcurrentSkipListMap", KEYS.length / 2, i -> { skipList.put(KEYS[2 * i], ITEM); return skipList.put(KEYS[2 * i + 1], ITEM); });
        entry(new WeakHashMap<>());
        entry(new Hashtable<>());
        entry(new IdentityHashMap<>());

        ExecutorService busy = Executors.newFixedThreadPool(1);
        busy.submit(() -> new LinkedBlockingQueue<Object>().take());
        ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(1);
        Timer timer = new Timer();
        timer.schedule(new TimerTask() { public void run() {} }, 1000000);
        CompletableFuture<Object> never = new CompletableFuture<>();
        weigh("queued task", i -> busy.submit(NOTHING));
        weigh("cancelled queued task", i -> busy.submit(NOTHING).cancel(false));
        weigh("scheduled task", i -> scheduler.schedule(NOTHING, 1, TimeUnit.HOURS));
        weigh("cancelled scheduled task", i -> scheduler.schedule(NOTHING, 1, TimeUnit.HOURS).cancel(false));
        weigh("timer task", i -> { timer.schedule(new TimerTask() { public void run() {} }, 2000000); return null; });
        weigh("CompletableFuture", i -> new CompletableFuture<>());
        weigh("step on an open future", i -> never.thenRun(NOTHING));
        weigh("anyOf, won against an open future", i -> { CompletableFuture<Object> f = new CompletableFuture<>(); CompletableFuture.anyOf(never, f); return f.complete(ITEM); });
        weigh("applyToEither, won against an open future", i -> { CompletableFuture<Object> f = new CompletableFuture<>(); f.applyToEither(never, x -> x); return f.complete(ITEM); });
        weigh("ThreadLocal with a value", i -> { ThreadLocal<Object> v = new ThreadLocal<>(); v.set(ITEM); return v; });
        weigh("ReentrantLock", i -> new ReentrantLock());
        weigh("ReentrantReadWriteLock", i -> new ReentrantReadWriteLock());
        weigh("CountDownLatch", i -> new CountDownLatch(1));
        weigh("Semaphore", i -> new Semaphore(1));
        weigh("AtomicLong", i -> new AtomicLong());
        weigh("ConcurrentHashMap", i -> new ConcurrentHashMap<>());
        weigh("LinkedBlockingQueue", i -> new LinkedBlockingQueue<>());
        weigh("ArrayBlockingQueue of 1000", 50, i -> new ArrayBlockingQueue<>(1000));
        weigh("CopyOnWriteArrayList", i -> new CopyOnWriteArrayList<>());
        weigh("unstarted thread", i -> new Thread(NOTHING, "t"));
        weigh("dropped thread group", i -> new ThreadGroup("g") == null);

        weigh("cleared HashMap of 100", 100, i -> { Map<Object, Object> m = new HashMap<>(); for (int k = 0; k < 100; k++) m.put(KEYS[k], ITEM); m.clear(); return m; });
        weigh("cleared ConcurrentHashMap of 100", 100, i -> { Map<Object, Object> m = new ConcurrentHashMap<>(); for (int k = 0; k < 100; k++) m.put(KEYS[k], ITEM); m.clear(); return m; });
        weigh("emptied StringBuilder", 100, i -> { StringBuilder b = new StringBuilder().append(new char[2000]); b.setLength(0); return b; });
        weigh("StringBuffer after toString", 100, i -> { StringBuffer b = new StringBuffer().append(new char[2000]); b.toString(); return b; });
        weigh("reset ByteArrayOutputStream", 100, i -> { ByteArrayOutputStream b = new ByteArrayOutputStream(); b.write(new byte[5000]); b.reset(); return b; });
        InputStream in = new ByteArrayInputStream(new byte[0]);
        OutputStream out = new OutputStream() { public void write(int b) {} };
        weigh("BufferedInputStream", 100, i -> new BufferedInputStream(in));
        weigh("BufferedInputStream, read", 100, i -> { InputStream s = new BufferedInputStream(in); s.read(); return s; });
        weigh("BufferedOutputStream", 100, i -> new BufferedOutputStream(out));
        weigh("InputStreamReader", 100, i -> new InputStreamReader(in));
        weigh("OutputStreamWriter", 100, i -> new OutputStreamWriter(out));
        weigh("BufferedReader", 100, i -> new BufferedReader(new InputStreamReader(in)));
        weigh("closed BufferedReader", 100, i -> closed(new BufferedReader(new InputStreamReader(in))));
        weigh("PrintWriter", 100, i -> new PrintWriter(out));
        weigh("Scanner", 100, i -> new Scanner(in));
        ObjectOutputStream objects = new ObjectOutputStream(out);
        weigh("handle of a written object", i -> { objects.writeObject(KEYS[i]); return null; });
        weigh("exception 10 deep", 100, i -> thrownAt(10));
        weigh("exception 200 deep", 100, i -> thrownAt(200));
        weigh("kept logger", 300, i -> Logger.getLogger("n" + (1000 + i)));
        weigh("name of a missing class", 300, i -> { try { return Class.forName("No" + (1000 + i)); } catch (ClassNotFoundException e) { return null; } });
        weigh("Method", 300, i -> LibraryWeights.class.getDeclaredMethod("used"));
        weigh("Pattern", 100, i -> java.util.regex.Pattern.compile("(\\w+)@(\\w+)\\.com"));
        for (String regex : new String[] {"\\s+", "\\d{4}-\\d{2}", "(GET|POST) /index", "ERROR: (.*)", "[,;]", "[a-z0-9_]+"})
            weigh("Pattern " + regex, 100, i -> java.util.regex.Pattern.compile(regex));
        weigh("SimpleDateFormat", 100, i -> new java.text.SimpleDateFormat("yyyy-MM-dd"));
        System.exit(0);
    }
}
