/** Doubles a string until the heap is full. How far it gets depends on the bytes that a character takes. */
public class DoublingString {
    public static void main(String[] args) {
        String text = "hello";
        int doublings = 0;
        try {
            for (;; doublings++) text = text.concat(text);
        } catch (OutOfMemoryError e) {
            System.out.println(e + " after " + doublings + " doublings");
        }
    }
}
