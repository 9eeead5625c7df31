/** Prints the heap in use at the start of main and after a full collection. Given an argument, it does nothing. */
public class Footprint {
    public static void main(String[] args) {
        if (args.length > 0) {
            return;
        }
        Runtime runtime = Runtime.getRuntime();
        long atMain = runtime.totalMemory() - runtime.freeMemory();
        System.gc();
        long live = runtime.totalMemory() - runtime.freeMemory();
        System.out.println(atMain);
        System.out.println(live);
    }
}
