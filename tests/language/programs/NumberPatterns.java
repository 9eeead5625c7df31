import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParseException;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** DecimalFormat, NumberFormat and MessageFormat. */
public class NumberPatterns {
    public static void main(String[] args) throws ParseException {
        for (String pattern : new String[] {"#.##", "0.00", "#.00", "#,##0.0", "000", "#", "0.0%", "$#,##0.00;($#)",
                     "0.###E0", "##0.#E00", "'#'0 'o''clock'"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            System.out.println(pattern + " "
                    + DoubleStream.of(0, 0.5, 2.675, 0.125, -1234567.891).mapToObj(format::format).toList() + " "
                    + format.format(42L));
        }
        NumberFormat plain = NumberFormat.getInstance();
        plain.setMaximumFractionDigits(1);
        plain.setRoundingMode(RoundingMode.UP);
        System.out.println(plain.format(12345.61) + " " + plain.parse("1,234.50 euros") + " " + plain.parse("-12") + " "
                + NumberFormat.getCurrencyInstance(Locale.US).format(new BigDecimal("-9.995")) + " "
                + NumberFormat.getPercentInstance().format(0.756) + " "
                + NumberFormat.getInstance(Locale.GERMANY).format(1234.5));
        try {
            plain.parse("none");
        } catch (ParseException e) {
            System.out.println(e);
        }
        System.out.println(MessageFormat.format(
                "{0} can''t hold {1} objects: {2,number,percent} is '{used}' {3}", "Eden", 1234567, 0.9));
    }
}
