import java.lang.ref.WeakReference;

/** A dead object in old keeps its young child alive through young collections, until a full one. */
public class DeadParent {
    static byte[] garbage;
    Object child;

    static void fillEden() {
        for (int i = 0; i < 1500; i++) {
            garbage = new byte[10 * 1024];
        }
    }

    public static void main(String[] args) {
        DeadParent parent = new DeadParent();
        System.gc();
        parent.child = new Object();
        WeakReference<Object> child = new WeakReference<>(parent.child);
        WeakReference<Object> orphan = new WeakReference<>(new Object());
        parent = null;
        fillEden();
        System.out.println("child alive after young collections: " + (child.get() != null));
        System.out.println("orphan alive after young collections: " + (orphan.get() != null));
        System.gc();
        System.out.println("child alive after a full collection: " + (child.get() != null));
    }
}
