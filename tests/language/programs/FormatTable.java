import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Date;
import java.util.IllegalFormatException;
import java.util.Locale;

// jdks: 8 17
/** The conversions and flags of printf. */
public class FormatTable {
    static void show(String format, Object... values) {
        try {
            System.out.println("[" + String.format(format, values) + "]");
        } catch (IllegalFormatException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        show("%5d|%-5d|%05d|%+d|% d|%,d|%(d|%,015d", 42, 42, -42, 42, 42, -1234567890123L, -7, 1234567);
        show("%x|%X|%#x|%o|%#o|%08x|%x|%x", 255, 255, 255, 8, 8, -1 >>> 12, (byte) -1, -1L);
        show("%f|%.2f|%.0f|%10.3f|%-10.1f|%+.1f|%,.2f|%08.2f|%.20f", Math.PI, 2.675, 0.5, -Math.E, 0.25, 0.0,
                1234567.891, -3.14159, 0.1);
        show("%e|%.2E|%g|%g|%.3g|%g|%a", 12345.678, 0.000999999, 12345.678, 1e-5, 999.9, 0.0, 1.5);
        show("%f|%8f|%(f|%.1f|%.3f|%.1f", Double.NaN, 1 / 0.0, -1 / 0.0, -0.04, 1.1f, 1e20);
        show("%s|%10s|%-10s|%.3s|%S|%s|%b|%B|%b|%c|%c|%h|%%", "hi", "right", "left", "truncate", "up", null, null,
                true, "x", 'c', 65, "hi");
        show("%2$s %1$s %<s %s", "a", "b");
        show("%,d %.3f %x", BigInteger.TEN.pow(20), new BigDecimal("2.0005"), BigInteger.valueOf(-255));
        show("%tF %<tT %<tB %<ta %<tj %<tr", new Date(1700000000000L));
        System.out.println(String.format(Locale.GERMANY, "%,.2f", 9876.5));
        show("%d", 1.5);
        show("%f", 1);
        show("%s %s", "one");
        show("%q", 1);
        show("100%");
        show("%.2d", 1);
        show("%-d", 1);
        show("%,s", "x");
        try {
            System.out.printf("written first %d%n", "text");
        } catch (IllegalFormatException e) {
            System.out.println(e.getMessage());
        }
    }
}
