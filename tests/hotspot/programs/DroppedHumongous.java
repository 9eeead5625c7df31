/** Drops large arrays of bytes and of references, and then fills eden: a young pause frees only the first kind. */
public class DroppedHumongous {
    static Object latest;

    public static void main(String[] args) {
        latest = new byte[5 * 1024 * 1024];
        latest = new Object[700 * 1024];
        for (int i = 0; i < 1200; i++) {
            latest = new byte[10 * 1024];
        }
        System.out.println("finished");
    }
}
