// jdks: 8 17
/** Statics run once, parents first; then for each object the fields and blocks, and then the constructor. */
public class InitializationOrder {
    static int say(String what) {
        System.out.println(what);
        return 1;
    }

    interface Plain {
        int MARK = say("Plain is initialized");
    }
    interface WithDefault {
        int MARK = say("WithDefault is initialized");

        default void act() {}
    }

    static class Parent implements Plain {
        static int shared = say("Parent static field");
        static { say("Parent static block"); }
        int own = say("Parent field");
        { say("Parent block"); }

        Parent() { say("Parent constructor sees " + describe()); }

        String describe() { return "parent"; }
    }

    static class Child extends Parent implements WithDefault {
        static { say("Child static block"); }
        int size = 10;

        Child() { say("Child constructor sees " + describe()); }

        @Override
        String describe() {
            return "size " + size;
        }
    }

    static class Singleton {
        static Singleton instance = new Singleton();
        static int first;
        static int second = 0;

        Singleton() {
            first++;
            second++;
        }
    }

    public static void main(String[] args) {
        new Child();
        new Child();
        System.out.println(
                Singleton.first + " " + Singleton.second + " " + Child.class.getInterfaces()[0].getSimpleName());
    }
}
