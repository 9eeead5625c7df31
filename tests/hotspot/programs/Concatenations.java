/** Counts the bytes that + on strings allocates, and doubles a string until the heap is full. */
public class Concatenations {
    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static String join(String text, int number, char letter, boolean truth, Object nothing) {
        return text + number + ", " + letter + truth + nothing;
    }

    public static void main(String[] args) {
        String text = new String(new char[1000]).replace('\0', 'x');
        for (char letter : new char[] {'a', '\u5806'}) {
            join(text, 0, letter, true, null);
            used();
            long before = used();
            join(text, -12345, letter, true, null);
            long allocated = used() - before;
            System.out.println(allocated);
        }
        // A StringBuilder is given "qzw" as a literal. An invokedynamic keeps its text out of the string table.
        String piece = new StringBuilder("qz").append('w').toString();
        text = "qzw" + text.substring(3);
        System.out.println(piece.intern() == piece);
        int doublings = 0;
        try {
            for (;; doublings++) {
                text = text + text;
            }
        } catch (OutOfMemoryError full) {
            System.out.println(doublings);
        }
    }
}
