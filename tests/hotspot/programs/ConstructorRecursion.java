/** A field initializer that makes another of its own class, first in a static initializer and then directly. */
public class ConstructorRecursion {
    static int made;

    static class Doll {
        final int number = ++made;
        final Doll inner = new Doll();
    }

    static class Holder {
        static final Doll DOLL = new Doll();
    }

    public static void main(String[] args) {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(Holder.DOLL);
            } catch (Error e) {
                System.out.println(e.getClass().getName());
            }
        }
        made = 0;
        try {
            new Doll();
        } catch (StackOverflowError e) {
            System.out.println("made " + made);
        }
    }
}
