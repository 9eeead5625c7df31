package java.io;

/** The class file's form of UTF-8: a zero takes two bytes, and each surrogate three. */
final class ModifiedUtf8 {
    static final int LONGEST_SHORT_FORM = 0xFFFF;

    private ModifiedUtf8() {}

    static long length(String text) {
        long length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            length += c > 0x7FF ? 3 : c > 0x7F || c == 0 ? 2 : 1;
        }
        return length;
    }

    static void write(DataOutput out, String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > 0 && c <= 0x7F) {
                out.write(c);
                continue;
            }
            if (c > 0x7FF) out.write(0xE0 | c >> 12);
            out.write((c > 0x7FF ? 0x80 : 0xC0) | c >> 6 & 0x3F);
            out.write(0x80 | c & 0x3F);
        }
    }

    static String read(DataInput in, long length) throws IOException {
        StringBuilder text = new StringBuilder();
        for (long left = length; left > 0; left--) {
            int lead = in.readUnsignedByte();
            long more = lead < 0x80 ? 0 : lead >> 5 == 0b110 ? 1 : lead >> 4 == 0b1110 ? 2 : left;
            if (more >= left) throw new UTFDataFormatException("malformed input");
            int c = more == 0 ? lead : lead & 0x3F >> more;
            for (; more > 0; more--, left--) c = c << 6 | in.readUnsignedByte() & 0x3F;
            text.append((char) c);
        }
        return text.toString();
    }
}
