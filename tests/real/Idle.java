import java.io.IOException;
import java.nio.ByteBuffer;

/** Puts something in every space, and then waits. Each byte of input makes it collect; the end of input ends it. */
public class Idle {
    static final Object[] KEPT = new Object[20];
    static final ByteBuffer DIRECT = ByteBuffer.allocateDirect(5 << 20);

    static void churn() {
        for (int i = 0; i < 300; i++) KEPT[i % KEPT.length] = new byte[100_000];
    }

    public static void main(String[] args) throws IOException {
        churn();
        System.gc();
        churn();
        System.out.println("idle");
        while (System.in.read() >= 0) System.gc();
    }
}
