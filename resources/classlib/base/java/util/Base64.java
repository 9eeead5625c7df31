package java.util;

/** Writes each three bytes as four characters, and reads them back (RFC 4648). */
public final class Base64 {
    private static final String LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String BASIC = LETTERS_AND_DIGITS + "+/";
    private static final String URL_SAFE = LETTERS_AND_DIGITS + "-_";
    private static final int MIME_LINE = 76;

    private Base64() {}

    public static Encoder getEncoder() { return new Encoder(BASIC, true, false); }

    public static Encoder getUrlEncoder() { return new Encoder(URL_SAFE, true, false); }

    public static Encoder getMimeEncoder() { return new Encoder(BASIC, true, true); }

    public static Decoder getDecoder() { return new Decoder(BASIC, false); }

    public static Decoder getUrlDecoder() { return new Decoder(URL_SAFE, false); }

    public static Decoder getMimeDecoder() { return new Decoder(BASIC, true); }

    public static class Encoder {
        private final String alphabet;
        private final boolean pads;
        private final boolean breaksLines;

        private Encoder(String alphabet, boolean pads, boolean breaksLines) {
            this.alphabet = alphabet;
            this.pads = pads;
            this.breaksLines = breaksLines;
        }

        public Encoder withoutPadding() { return new Encoder(alphabet, false, breaksLines); }

        public byte[] encode(byte[] bytes) { return encodeToString(bytes).getBytes(); }

        public String encodeToString(byte[] bytes) {
            StringBuilder text = new StringBuilder();
            for (int start = 0; start < bytes.length; start += 3) {
                if (breaksLines && start > 0 && start / 3 * 4 % MIME_LINE == 0) text.append("\r\n");
                int count = Math.min(3, bytes.length - start);
                int group = 0;
                for (int i = 0; i < count; i++) group |= (bytes[start + i] & 0xFF) << (16 - 8 * i);
                for (int i = 0; i <= count; i++) text.append(alphabet.charAt((group >> (18 - 6 * i)) & 0x3F));
                if (pads) text.append("==", 0, 3 - count);
            }
            return text.toString();
        }
    }

    public static class Decoder {
        private final String alphabet;
        private final boolean skipsOthers;

        private Decoder(String alphabet, boolean skipsOthers) {
            this.alphabet = alphabet;
            this.skipsOthers = skipsOthers;
        }

        public byte[] decode(String text) { return decode(text.getBytes()); }

        public byte[] decode(byte[] text) {
            byte[] bytes = new byte[text.length];
            int count = 0;
            int held = 0;
            int heldBits = 0;
            for (int i = 0; i < text.length && text[i] != '='; i++) {
                int value = alphabet.indexOf(text[i]);
                if (value < 0 && skipsOthers) continue;
                if (value < 0)
                    throw new IllegalArgumentException("Illegal base64 character " + Integer.toString(text[i], 16));
                held = held << 6 | value;
                heldBits += 6;
                if (heldBits >= 8) {
                    heldBits -= 8;
                    bytes[count++] = (byte) (held >> heldBits);
                }
            }
            if (heldBits == 6) throw new IllegalArgumentException("Last unit does not have enough valid bits");
            return Arrays.copyOf(bytes, count);
        }
    }
}
