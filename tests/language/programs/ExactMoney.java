import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Why money is kept in BigDecimal, and how it rounds. */
public class ExactMoney {
    static BigDecimal of(String text) { return new BigDecimal(text); }

    public static void main(String[] args) {
        System.out.println((0.1 + 0.2) + " " + of("0.1").add(of("0.20")) + " " + new BigDecimal(0.1) + " "
                + BigDecimal.valueOf(0.1) + " " + of("2.0").equals(of("2.00")) + " " + of("2.0").compareTo(of("2.00")));
        for (RoundingMode mode : EnumSet.range(RoundingMode.UP, RoundingMode.HALF_EVEN))
            System.out.println(mode + " "
                    + Stream.of("5.5", "2.5", "1.6", "-1.1", "-2.5", "0.04")
                              .map(text -> of(text).setScale(0, mode))
                              .toList());
        BigDecimal balance = of("1000.00");
        for (int year = 0; year < 10; year++)
            balance = balance.multiply(of("1.035")).setScale(2, RoundingMode.HALF_EVEN);
        System.out.println(balance + " " + balance.divide(of("8")) + " " + balance.divide(of("3"), 4, RoundingMode.DOWN)
                + " " + balance.divide(of("7"), MathContext.DECIMAL64) + " "
                + Arrays.toString(balance.divideAndRemainder(of("12.5"))));
        System.out.println(of("600.0").stripTrailingZeros() + " " + of("1E+3").toPlainString() + " " + of("0.00000012")
                + " " + of("123.456").movePointLeft(5) + " " + of("99.96").round(new MathContext(3)) + " "
                + of("2").sqrt(MathContext.DECIMAL128) + " " + of("1.5").pow(5) + " " + of("100").divide(of("0.01"))
                + " " + of("10").divide(of("4"), MathContext.DECIMAL32));
        for (Supplier<BigDecimal> bad : List.<Supplier<BigDecimal>>of(()
                                                                              -> of("1").divide(of("3")),
                     () -> of("1").divide(BigDecimal.ZERO), () -> of("1.25").setScale(1), () -> of("1,5"))) {
            try {
                bad.get();
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
