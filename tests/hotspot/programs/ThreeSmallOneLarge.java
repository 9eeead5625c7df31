/** The textbook's first minor collection: three 2 MB arrays fill most of an 8 MB eden, and a 4 MB one follows. */
public class ThreeSmallOneLarge {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] first = new byte[2 * MB];
        byte[] second = new byte[2 * MB];
        byte[] third = new byte[2 * MB];
        byte[] fourth = new byte[4 * MB];
        System.out.println("allocated");
    }
}
