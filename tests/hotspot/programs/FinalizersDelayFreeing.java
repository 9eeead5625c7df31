/** An object with a finalizer takes two collections to free. */
public class FinalizersDelayFreeing {
    static volatile int finalized;
    final byte[] payload = new byte[1024 * 1024];

    @Override
    protected void finalize() {
        finalized++;
    }

    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < 12; i++) {
            new FinalizersDelayFreeing();
        }
        System.gc();
        Thread.sleep(200);
        System.gc();
        System.out.println(finalized);
    }
}
