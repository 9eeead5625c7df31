// jdks: 8 17
/** Which uses of a class initialize it, and what happens after its initializer has failed. */
public class PassiveUse {
    static class Base {
        static int value = 123;
        static { System.out.println("Base"); }
    }

    static class Derived extends Base {
        static { System.out.println("Derived"); }
    }

    static class Constants {
        static final String FOLDED = "folded";
        static final Integer BOXED = 7;
        static { System.out.println("Constants"); }
    }

    static class Broken { static int value = 1 / Integer.parseInt("0"); }

    public static void main(String[] args) throws Exception {
        System.out.println(Derived.value);
        System.out.println(new Derived[3].getClass().getName() + " " + Derived.class + " " + Constants.FOLDED);
        ClassLoader.getSystemClassLoader().loadClass("PassiveUse$Derived");
        Class.forName("PassiveUse$Derived", false, PassiveUse.class.getClassLoader());
        System.out.println("loaded, not initialized");
        Class.forName("PassiveUse$Derived");
        System.out.println(Constants.BOXED);
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(Broken.value);
            } catch (LinkageError e) {
                System.out.println(e + (attempt == 0 ? " from " + e.getCause() : ""));
            }
        }
    }
}
