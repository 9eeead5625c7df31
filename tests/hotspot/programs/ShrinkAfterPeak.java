/** Prints the heap's size when it is nearly empty, with 60 MB kept, and after that is dropped. */
public class ShrinkAfterPeak {
    static void collectAndReport() {
        System.gc();
        System.out.print(Runtime.getRuntime().totalMemory() / 1024);
        System.out.println("K");
    }

    public static void main(String[] args) {
        collectAndReport();
        int[] peak = new int[15 * 1024 * 1024];
        collectAndReport();
        peak = null;
        for (int i = 0; i < 3; i++) {
            collectAndReport();
        }
    }
}
