import java.io.*;
import java.util.*;
import java.util.function.*;

public abstract class Sample<T extends Comparable<T> & Serializable> extends ArrayList<T> implements Runnable {
    public static final long BIG = 1L << 40;
    static final double SMALL = 1.5e-7;
    protected static final float RATIO = 0.25f;
    static final char LETTER = 'x';
    static final String TEXT = "tab\t\"quoted\" 中文";
    private volatile Map<String, ? super int[]> table;

    static {
        System.out.println(TEXT);
    }

    @Deprecated
    Sample(int... sizes) throws IOException {}

    abstract <E extends Exception> List<? extends T> pick(Class<?> type) throws E;

    public synchronized long loops(int count, String name) {
        long total = 0;
        for (int i = 0; i < count; i += 1000) {
            switch (i) { case 1: total++; break; case 2: total--; break; case 3: return 100000; }
            switch (i) { case -5: total *= 2; break; case 9000: total = 7; }
        }
        try {
            int[][] grid = new int[2][3];
            Object bytes = new byte[200];
            Supplier<String> text = () -> name + grid.length + bytes;
            total += text.get().length() + table.size() + grid.clone().length;
        } catch (IllegalStateException e) {
            total = count > 0 ? -1 : 1;
        } finally {
            new Object() {}.hashCode();
        }
        return total;
    }

    interface Shape { default double area() { return 0; } }
}
