/** Replaces blocks of pseudo-random sizes in a few slots; arguments: SEED SLOTS LARGEST_KB STEPS. */
public class RandomBlocks {
    static long state;

    static int below(int limit) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % limit);
    }

    public static void main(String[] args) {
        state = Integer.parseInt(args[0]);
        byte[][] slots = new byte[Integer.parseInt(args[1])][];
        int largest = Integer.parseInt(args[2]);
        for (int step = Integer.parseInt(args[3]); step > 0; step--) {
            int slot = below(slots.length);
            int action = below(24);
            try {
                if (action == 0) {
                    System.gc();
                } else {
                    slots[slot] = action < 6 ? null : new byte[(largest / 8 + below(largest - largest / 8)) * 1024];
                }
            } catch (OutOfMemoryError error) {
                java.util.Arrays.fill(slots, null);
                System.out.println(error.getMessage());
            }
        }
    }
}
