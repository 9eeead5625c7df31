/** Interns waves of strings with a collection after each. Arguments: waves, strings in each, "keep" or "drop". */
public class InternInWaves {
    static String[][] kept;

    public static void main(String[] args) throws InterruptedException {
        kept = new String[Integer.parseInt(args[0])][];
        for (int wave = 0; wave < kept.length; wave++) {
            String[] words = new String[Integer.parseInt(args[1])];
            for (int i = 0; i < words.length; i++) {
                words[i] = Long.toHexString((wave * 1000003L + i) * 0x9E3779B97F4A7C15L).intern();
            }
            kept[wave] = args[2].equals("keep") ? words : null;
            words = null;
            System.gc();
            Thread.sleep(200); // The table is cleaned and grown by another thread.
        }
        System.out.println("done");
    }
}
