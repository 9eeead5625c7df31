/** Use the Tools panel at each stop. */
public class WatchWithJmap {
    public static void main(String[] args)
            throws InterruptedException {
        Thread.sleep(30_000); // stop: before
        byte[] array = new byte[10 * 1024 * 1024];
        Thread.sleep(20_000); // stop: after
        array = null;
        Thread.sleep(10_000); // stop: dropped
        System.gc();
        Thread.sleep(20_000); // stop: collected
    }
}
