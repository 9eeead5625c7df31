/** A local whose block has ended keeps its array alive until its slot is used again. */
public class StaleLocal {
    static void endedBlock() {
        {
            byte[] block = new byte[16 * 1024 * 1024];
        }
        System.gc();
    }

    static void reusedSlot() {
        {
            byte[] block = new byte[16 * 1024 * 1024];
        }
        int other = 0;
        System.gc();
    }

    public static void main(String[] args) {
        endedBlock();
        reusedSlot();
    }
}
