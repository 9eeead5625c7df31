import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.WrongMethodTypeException;

// jdks: 8 17 21
/** Method handles, as the chapter on dynamic typing uses them. */
public class HandlesAndTypes {
    static class Grandparent {
        String think() { return "grandparent"; }
    }

    static class Parent extends Grandparent {
        @Override
        String think() {
            return "parent";
        }
    }

    static class Child extends Parent {
        long age;

        @Override
        String think() {
            return "child";
        }

        String thinkOfOld() throws Throwable {
            MethodType type = MethodType.methodType(String.class);
            return (String) MethodHandles.lookup()
                    .findSpecial(Grandparent.class, "think", type, Child.class)
                    .invoke(this);
        }
    }

    static MethodHandle printerOf(Object receiver) throws ReflectiveOperationException {
        MethodType type = MethodType.methodType(void.class, String.class);
        return MethodHandles.lookup().findVirtual(receiver.getClass(), "println", type).bindTo(receiver);
    }

    public static void main(String[] args) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        printerOf(System.out).invokeExact("found by name");
        MethodHandle max =
                lookup.findStatic(Math.class, "max", MethodType.methodType(long.class, long.class, long.class));
        System.out.println(max + " " + (long) max.invokeExact(1L, 2L) + " " + (double) max.invoke(3, 'a') + " "
                + max.invokeWithArguments(5, 4));
        Child child = (Child) lookup.findConstructor(Child.class, MethodType.methodType(void.class)).invoke();
        lookup.findSetter(Child.class, "age", long.class).invoke(child, 9);
        System.out.println(lookup.findGetter(Child.class, "age", long.class).invoke(child) + " " + child.thinkOfOld());
        System.out.println(lookup.unreflect(Grandparent.class.getDeclaredMethod("think")).invoke(child));
        try {
            max.invokeExact(1, 2);
        } catch (WrongMethodTypeException e) {
            System.out.println(e.getMessage());
        }
        try {
            max.invoke("one", 2);
        } catch (WrongMethodTypeException e) {
            System.out.println(e.getMessage());
        }
        try {
            lookup.findVirtual(String.class, "size", MethodType.methodType(int.class));
        } catch (NoSuchMethodException e) {
            System.out.println(e.getMessage());
        }
    }
}
