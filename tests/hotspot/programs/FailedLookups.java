import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

class Looked {
    static void shared() {}
    private void hidden() {}
    void own() {}
}

/** A lookup that fails has the error of linking as its cause. */
public class FailedLookups {
    static Object lookUp(int way) throws Exception {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodType plain = MethodType.methodType(void.class);
        switch (way) {
            case 0: return lookup.findVirtual(Looked.class, "hidden", plain);
            case 1: return lookup.findVirtual(Looked.class, "shared", plain);
            case 2: return lookup.findStatic(Looked.class, "own", plain);
            case 3: return lookup.findVirtual(Looked.class, "absent", plain);
            case 4: return lookup.findGetter(Looked.class, "absent", int.class);
            case 5: return lookup.findStaticSetter(Looked.class, "absent", String.class);
            default: return lookup.findConstructor(Looked.class, plain.appendParameterTypes(int.class));
        }
    }

    public static void main(String[] args) {
        for (int way = 0; way < 7; way++) {
            try {
                System.out.println(lookUp(way));
            } catch (Exception failure) {
                System.out.println(failure + ", from " + failure.getCause());
            }
        }
    }
}
