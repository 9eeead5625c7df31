import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Runs on the JDK that builds jvmlab, and tabulates what Unicode says of each code point for java.lang.Unicode. A row
 * is five big-endian ints: the first code point of a run, its properties, its distances to upper and to lower case, and
 * its numeric value.
 */
public final class UnicodeTable {
    /** In the order of the flags of java.lang.Unicode, which start above the general category. */
    private static final IntPredicate[] FLAGS = {
        Character::isLetter,
        Character::isAlphabetic,
        Character::isIdeographic,
        Character::isUpperCase,
        Character::isLowerCase,
        Character::isWhitespace,
        Character::isJavaIdentifierStart,
        Character::isJavaIdentifierPart,
        c -> Character.digit(c, Character.MAX_RADIX) >= 0,
    };
    private static final int CATEGORY_BITS = 5;

    private static int[] describe(int c) {
        int properties = Character.getType(c);
        for (int i = 0; i < FLAGS.length; i++) {
            if (FLAGS[i].test(c)) properties |= 1 << (CATEGORY_BITS + i);
        }
        int toUpper = Character.toUpperCase(c) - c;
        int toLower = Character.toLowerCase(c) - c;
        return new int[] {properties, toUpper, toLower, Character.getNumericValue(c)};
    }

    public static void main(String[] args) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(args[0])))) {
            int[] previous = null;
            for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
                int[] row = describe(c);
                if (Arrays.equals(row, previous)) continue;
                out.writeInt(c);
                for (int value : row) out.writeInt(value);
                previous = row;
            }
        }
    }
}
