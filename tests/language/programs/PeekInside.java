// jdks: 8
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Watches the library's private fields by reflection, as source-reading lessons do. */
public class PeekInside {
    static Object peek(Class<?> type, Object holder, String name) throws Exception {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(holder);
    }

    static Object call(Object target, String name) throws Exception {
        Method method = target.getClass().getDeclaredMethod(name);
        method.setAccessible(true);
        return method.invoke(target);
    }

    static void describe(Map<Integer, Integer> map) throws Exception {
        Object[] table = (Object[]) peek(HashMap.class, map, "table");
        System.out.println("size " + peek(HashMap.class, map, "size") + ", capacity " + call(map, "capacity")
                + ", load factor " + call(map, "loadFactor") + ", threshold " + peek(HashMap.class, map, "threshold")
                + ", table " + (table == null ? null : table.length));
    }

    public static void main(String[] args) throws Exception {
        List<Integer> list = new ArrayList<>();
        for (int i = 0, last = -1; i < 60; list.add(i++)) {
            int length = ((Object[]) peek(ArrayList.class, list, "elementData")).length;
            if (length != last) System.out.println(i + " elements in " + (last = length) + " slots");
        }

        describe(new HashMap<>(7, 0.5f));
        Map<Integer, Integer> map = new HashMap<>();
        for (int i = 0; i <= 25; map.put(i, i++)) {
            if (i % 12 <= 1) describe(map);
        }
        Object node = ((Object[]) peek(HashMap.class, map, "table"))[3];
        System.out.println(node.getClass().getName() + " " + peek(node.getClass(), node, "hash") + " "
                + peek(node.getClass(), node, "next"));

        String word = new String("cat");
        System.out.println(peek(String.class, word, "hash") + " " + word.hashCode() + " "
                + peek(String.class, word, "hash"));
        char[] letters = (char[]) peek(String.class, word, "value");
        letters[0] = 'b';
        System.out.println(word + " " + "cat" + " " + word.hashCode());

        Thread worker = new Thread(() -> {
            try {
                showThreadLocals();
            } catch (Exception e) {
                e.printStackTrace();
            }
        });
        worker.start();
        worker.join();

        Class<?> bits = Class.forName("java.nio.Bits");
        long before = ((Number) peek(bits, null, "reservedMemory")).longValue();
        ByteBuffer buffer = ByteBuffer.allocateDirect(5000);
        System.out.println(((Number) peek(bits, null, "reservedMemory")).longValue() - before);
        Object cleaner = call(buffer, "cleaner");
        cleaner.getClass().getMethod("clean").invoke(cleaner);
        System.out.println(((Number) peek(bits, null, "reservedMemory")).longValue() - before);
        System.out.println((Long) peek(bits, null, "maxMemory") == Runtime.getRuntime().maxMemory());

        Class<?> cacheClass = Integer.class.getDeclaredClasses()[0];
        Integer[] cache = (Integer[]) peek(cacheClass, null, "cache");
        System.out.println(cacheClass.getName() + " " + cache.length + " " + peek(cacheClass, null, "low") + " "
                + peek(cacheClass, null, "high"));
        cache[132] = cache[133];
        Integer sum = 2 + 2;
        System.out.println("2 + 2 = " + sum);
    }

    static void showThreadLocals() throws Exception {
        System.out.println(peek(Thread.class, Thread.currentThread(), "threadLocals"));
        new ThreadLocal<String>().set("left behind");
        System.gc();
        Object locals = peek(Thread.class, Thread.currentThread(), "threadLocals");
        Object[] table = (Object[]) peek(locals.getClass(), locals, "table");
        System.out.println(locals.getClass().getName() + " " + table.length);
        for (Object entry : table) {
            if (entry == null || !(peek(entry.getClass(), entry, "value") instanceof String)) continue;
            Object key = peek(Reference.class, entry, "referent");
            System.out.println(key + " -> " + peek(entry.getClass(), entry, "value"));
        }
        System.out.println(peek(ThreadLocal.class, new ThreadLocal<String>(), "threadLocalHashCode").getClass());
    }
}
