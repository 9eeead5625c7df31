import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.TreeSet;
import java.util.concurrent.Callable;

// jdks: 8 17 25
/** Lists, reads, writes and calls members by name, and makes each mistake once. */
public class ReflectMembers {
    public static class Account implements Comparable<Account> {
        public static final int LIMIT = 5;
        protected static long opened;
        private final String owner;
        private double balance;
        byte level = -1;

        public Account(String owner) { this.owner = owner; }

        private Account() { this("nobody"); }

        public synchronized double deposit(long cents, float rate) { return balance += cents * rate; }

        private static char initial(String... names) throws java.io.IOException { return names[0].charAt(0); }

        public int compareTo(Account other) { throw new IllegalStateException(owner); }
    }

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (InvocationTargetException e) {
            System.out.println("inside: " + e.getCause());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        Class<Account> type = Account.class;
        TreeSet<String> members = new TreeSet<>();
        for (Field field : type.getDeclaredFields()) members.add(field.toString());
        for (Method method : type.getDeclaredMethods()) members.add(method.toString());
        for (Constructor<?> constructor : type.getConstructors()) members.add(constructor.toString());
        members.forEach(System.out::println);
        Account account = type.getConstructor(String.class).newInstance("ann");
        Method deposit = type.getMethod("deposit", long.class, float.class);
        attempt(() -> deposit.invoke(account, 100, 'a'));
        attempt(() -> deposit.invoke(account, 1.0, 1f));
        attempt(() -> deposit.invoke(account));
        attempt(() -> deposit.invoke("text", 1, 1));
        attempt(() -> type.getMethod("deposit", int.class, String.class));
        attempt(() -> Comparable.class.getMethod("compareTo", Object.class).invoke(account, account));
        attempt(() -> Object.class.getMethod("hashCode").invoke("a"));
        attempt(() -> Void.class.getDeclaredConstructor().newInstance());
        attempt(() -> type.getDeclaredField("level").getInt(account));
        attempt(() -> type.getField("missing"));
        attempt(() -> Runnable.class.newInstance());
        Field owner = type.getDeclaredField("owner");
        owner.setAccessible(true);
        owner.set(account, "bob");
        attempt(() -> owner.get(account));
        attempt(() -> {
            owner.set(account, 1);
            return null;
        });
        attempt(() -> {
            type.getField("LIMIT").set(null, 6);
            return null;
        });
        Method initial = type.getDeclaredMethod("initial", String[].class);
        initial.setAccessible(true);
        attempt(() -> initial.invoke(null, (Object) new String[] {"zed"}));
        long[][] grid = (long[][]) Array.newInstance(long.class, 2, 3);
        Array.set(grid[1], 2, 7);
        System.out.println(Arrays.deepToString(grid) + " " + Array.getLength(grid) + " " + Array.getDouble(grid[1], 2));
    }
}
