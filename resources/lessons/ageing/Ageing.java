/** A survivor space has 4 MB here. */
public class Ageing {
    static final int KB = 1024;
    static byte[] garbage;

    static void causeYoungCollection() {
        garbage = new byte[18 * 1024 * KB];
        garbage = null;
    }

    public static void main(String[] args) {
        int crowdSize = Integer.parseInt(args[0]) * KB;
        System.gc(); // moves the JVM's own objects away
        causeYoungCollection();
        byte[] block = new byte[500 * KB];
        causeYoungCollection();
        causeYoungCollection(); // stop: one
        causeYoungCollection();
        byte[] crowd = new byte[crowdSize]; // stop: three
        causeYoungCollection();
        causeYoungCollection(); // stop: threshold
        for (int i = 0; i < 11; i++) { // stop: early
            causeYoungCollection();
        }
        System.out.println("done"); // stop: end
    }
}
