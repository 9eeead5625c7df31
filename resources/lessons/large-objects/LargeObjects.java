/** Eden has 8 MB, each survivor 1 MB, and old 30 MB. */
public class LargeObjects {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] a = new byte[2 * MB];
        byte[] b = new byte[2 * MB];
        byte[] c = new byte[2 * MB];
        byte[] d = new byte[3 * MB]; // stop: eden
        byte[] huge = new byte[9 * MB]; // stop: promoted
        System.out.println("done"); // stop: direct
    }
}
