/** Doubles a StringBuilder until its next array does not fit. */
public class DoublingBuilder {
    public static void main(String[] args) {
        StringBuilder text = new StringBuilder("0123456789");
        String piece = new String(new char[1000]);
        try {
            while (true) {
                text.append(piece);
            }
        } catch (OutOfMemoryError error) {
            int capacity = text.capacity();
            text = null;
            System.out.println("capacity " + capacity);
        }
    }
}
