/** The textbook's tenuring test: a small array lives through two collections that 4 MB arrays start. */
public class SurvivorComesOfAge {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] small = new byte[MB / 8];
        byte[] kept = new byte[4 * MB];
        byte[] replaced = new byte[4 * MB];
        replaced = null;
        replaced = new byte[4 * MB];
        System.out.println("allocated");
    }
}
