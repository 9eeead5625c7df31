/** Each thread allocates one tiny object, and so takes a whole TLAB from the free memory. */
public class TlabPerThread implements Runnable {
    static Object latest;

    public void run() {
        latest = new Object();
    }

    public static void main(String[] args) throws InterruptedException {
        Runtime runtime = Runtime.getRuntime();
        long before = runtime.freeMemory();
        for (int i = 0; i < 5; i++) {
            Thread thread = new Thread(new TlabPerThread());
            thread.start();
            thread.join();
        }
        long taken = before - runtime.freeMemory();
        System.out.println("five threads took " + taken / 1024 + "K");
    }
}
