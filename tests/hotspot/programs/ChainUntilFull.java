/** Links small objects until the heap is full, and says how many thousand fitted. */
public class ChainUntilFull {
    ChainUntilFull next;
    long first;
    long second;

    public static void main(String[] args) {
        ChainUntilFull head = null;
        int count = 0;
        try {
            while (true) {
                ChainUntilFull link = new ChainUntilFull();
                link.next = head;
                head = link;
                count++;
            }
        } catch (OutOfMemoryError error) {
            head = null;
            System.out.println(error.getMessage());
            System.out.println(count / 1000);
        }
    }
}
