import java.lang.ref.Cleaner;

/** A cleaning action runs once, after its object dies or when it is asked to. */
public class CleanerAction {
    public static void main(String[] args) throws InterruptedException {
        Cleaner cleaner = Cleaner.create();
        Object kept = new Object();
        Cleaner.Cleanable early = cleaner.register(kept, () -> System.out.println("cleaned on request"));
        cleaner.register(new Object(), () -> System.out.println("cleaned after death"));
        System.gc();
        Thread.sleep(200);
        early.clean();
        kept = null;
        System.gc();
        Thread.sleep(200);
        System.out.println("finished");
    }
}
