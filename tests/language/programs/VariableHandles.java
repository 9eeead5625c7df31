import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.nio.ByteOrder;
import java.util.Arrays;

/** VarHandle, and handles that are made of other handles. */
public class VariableHandles {
    private static long total;
    private volatile int count = -1;
    private String name = "a";
    private final byte fixed = 1;

    public static void main(String[] args) throws Throwable {
        cleanups();
        VarHandle count = lookup().findVarHandle(VariableHandles.class, "count", int.class);
        VarHandle name = lookup().findVarHandle(VariableHandles.class, "name", String.class);
        VarHandle total = lookup().findStaticVarHandle(VariableHandles.class, "total", long.class);
        VariableHandles it = new VariableHandles();
        System.out.println(count.compareAndSet(it, -1, 6) + " " + count.compareAndSet(it, -1, 7) + " "
                + (int) count.getAndBitwiseXor(it, 3) + " " + count.getAcquire(it) + " "
                + name.compareAndExchange(it, "a", "b") + it.name);
        Thread[] adders = new Thread[3];
        for (int i = 0; i < adders.length; i++) {
            adders[i] = new Thread(() -> {
                for (int round = 0; round < 100; round++) total.getAndAdd(2L);
            });
            adders[i].start();
        }
        for (Thread adder : adders) adder.join();
        byte[] bytes = new byte[6];
        byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN).set(bytes, 1, 0x01020384);
        System.out.println(VariableHandles.total + " " + Arrays.toString(bytes));
        VarHandle fixed = lookup().findVarHandle(VariableHandles.class, "fixed", byte.class);
        for (Runnable wrong : Arrays.<Runnable>asList(()
                                                              -> fixed.set(it, (byte) 2),
                     ()
                             -> count.set(it, "x"),
                     ()
                             -> name.getAndAdd(it, "x"),
                     ()
                             -> arrayElementVarHandle(double[].class).get(new double[1], 1),
                     () -> arrayElementVarHandle(Object[].class).set(new String[1], 0, 1))) {
            try {
                wrong.run();
            } catch (RuntimeException refused) {
                System.out.println(refused.getClass().getName());
            }
        }

        MethodHandle concat = lookup().findVirtual(String.class, "concat", methodType(String.class, String.class));
        MethodHandle upper = lookup().findVirtual(String.class, "toUpperCase", methodType(String.class));
        MethodHandle empty = lookup().findVirtual(String.class, "isEmpty", methodType(boolean.class));
        MethodHandle format =
                lookup().findStatic(String.class, "format", methodType(String.class, String.class, Object[].class));
        System.out.println(filterArguments(concat, 1, upper).invoke("a", "b") + " "
                + foldArguments(concat, upper).invoke("c") + " "
                + permuteArguments(concat, concat.type(), 1, 0).invoke("d", "e") + " "
                + filterReturnValue(concat, empty).invoke("", ""));
        MethodHandle guarded =
                guardWithTest(empty, dropArguments(constant(String.class, "none"), 0, String.class), upper);
        System.out.println(guarded.invoke("") + " " + guarded.invoke("f") + " " + format.invoke("%d-%s", 1, "g") + " "
                + concat.asSpreader(String[].class, 2).invoke(new String[] {"h", "i"}));
        System.out.println(catchException(upper, NullPointerException.class,
                dropArguments(constant(String.class, "null"), 0, Exception.class)).invoke((String) null));
        MutableCallSite site = new MutableCallSite(constant(int.class, 1));
        MethodHandle current = site.dynamicInvoker();
        site.setTarget(constant(int.class, 2));
        System.out.println((int) current.invokeExact() + " "
                + MethodType.fromMethodDescriptorString("(I[Ljava/lang/String;)V", null).wrap());
    }

    static int report(Throwable thrown, int result, String text) {
        System.out.println(thrown + " " + result + " " + text);
        return -result;
    }

    static void cleanups() throws Throwable {
        MethodHandle parse = tryFinally(
                lookup().findStatic(Integer.class, "parseInt", methodType(int.class, String.class)),
                lookup().findStatic(VariableHandles.class, "report",
                        methodType(int.class, Throwable.class, int.class, String.class)));
        System.out.println(catchException(parse, RuntimeException.class, empty(methodType(int.class, Exception.class)))
                .invoke("x") + " " + parse.invoke("4") + " " + zero(double.class).invoke()
                + parse.type().lastParameterType());
    }
}
