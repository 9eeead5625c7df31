/** Drops a 2 MB array that is in old, and prints whether each following System.gc() has given its room back. */
public class DeadWood {
    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        boolean[] freed = new boolean[5];
        byte[] block = new byte[2 * 1024 * 1024];
        System.gc();
        long withBlock = runtime.totalMemory() - runtime.freeMemory();
        block = null;
        for (int i = 0; i < freed.length; i++) {
            System.gc();
            freed[i] = withBlock - (runtime.totalMemory() - runtime.freeMemory()) > 1024 * 1024;
        }
        for (boolean each : freed) {
            System.out.println(each);
        }
    }
}
