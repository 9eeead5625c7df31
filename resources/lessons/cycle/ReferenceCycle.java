/** Two objects that refer to one another. */
public class ReferenceCycle {
    ReferenceCycle partner;
    byte[] payload = new byte[2 * 1024 * 1024];

    public static void main(String[] args) {
        ReferenceCycle a = new ReferenceCycle();
        ReferenceCycle b = new ReferenceCycle();
        a.partner = b;
        b.partner = a;
        b = null; // stop: linked
        System.gc();
        a = null; // stop: reachable
        System.gc(); // stop: island
        System.out.println("done"); // stop: collected
    }
}
