/** Allocates TOTAL MB in pieces of PIECE KB, and keeps every second in a ring of KEPT MB; arguments: PIECE KEPT TOTAL. */
public class RingOfBuffers {
    static byte[] latest;

    public static void main(String[] args) {
        int piece = Integer.parseInt(args[0]);
        byte[][] ring = new byte[Integer.parseInt(args[1]) * 1024 / piece][];
        int count = Integer.parseInt(args[2]) * 1024 / piece;
        for (int i = 0; i < count; i++) {
            latest = new byte[piece * 1024];
            if (i % 2 == 0) {
                ring[i / 2 % ring.length] = latest;
            }
        }
        System.out.println("finished");
    }
}
