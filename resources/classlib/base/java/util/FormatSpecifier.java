package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormatSymbols;
import jvmlab.util.DatePattern;

/** One %[argument$][flags][width][.precision]conversion of a format string. */
final class FormatSpecifier {
    private static final int ABSENT = -1;
    private static final int DEFAULT_PRECISION = 6;

    final int start;
    int end;
    int argumentNumber;
    private final String source;
    private final Locale locale;
    private final String flags;
    private final int width;
    private final int precision;
    private final char conversion;
    private final boolean upperCase;

    FormatSpecifier(String source, int start, Locale locale) {
        this.source = source;
        this.start = start;
        this.locale = locale;
        end = start + 1;
        argumentNumber = number();
        if (!accept('$')) {
            argumentNumber = ABSENT;
            end = start + 1;
        }
        flags = run("-#+ 0,(<");
        width = number();
        boolean hasPoint = accept('.');
        precision = hasPoint ? number() : ABSENT;
        char letter = end < source.length() ? source.charAt(end++) : 0;
        if (letter == 't' || letter == 'T') end++;
        boolean wellFormed = (Character.isLetter(letter) || letter == '%') && end <= source.length()
                && !(hasPoint && precision == ABSENT);
        if (!wellFormed)
            throw new UnknownFormatConversionException(
                    start + 1 < source.length() ? source.substring(start + 1, start + 2) : "%");
        upperCase = "BHSCXEGAT".indexOf(letter) >= 0;
        conversion = upperCase ? Character.toLowerCase(letter) : letter;
        check();
    }

    private boolean accept(char c) {
        boolean found = end < source.length() && source.charAt(end) == c;
        if (found) end++;
        return found;
    }

    private String run(String allowed) {
        int from = end;
        while (end < source.length() && allowed.indexOf(source.charAt(end)) >= 0) end++;
        return from == end ? "" : source.substring(from, end);
    }

    private int number() {
        String digits = run("0123456789");
        return digits.isEmpty() ? ABSENT : Integer.parseInt(digits);
    }

    boolean has(char flag) { return flags.indexOf(flag) >= 0; }

    private boolean isAmong(String conversions) { return conversions.indexOf(conversion) >= 0; }

    boolean takesArgument() { return !isAmong("%n"); }

    public String toString() { return source.substring(start, end); }

    private void check() {
        if (!isAmong("bhscdoxefgat%n")) throw new UnknownFormatConversionException(String.valueOf(conversion));
        if (precision != ABSENT && isAmong("cdoxt%n")) throw new IllegalFormatPrecisionException(precision);
        if (isAmong("bhsct")) {
            refuse(conversion == 's' ? "+ 0,(" : "#+ 0,(");
        } else {
            refuse(isAmong("oxea") ? "," : isAmong("dg") ? "#" : "");
        }
        if (width == ABSENT && (has('-') || has('0'))) throw new MissingFormatWidthException(toString());
        if ((has('-') && has('0')) || (has('+') && has(' '))) throw new IllegalFormatFlagsException(flags);
    }

    private void refuse(String unwanted) {
        for (int i = 0; i < flags.length(); i++) {
            if (unwanted.indexOf(flags.charAt(i)) >= 0)
                throw new FormatFlagsConversionMismatchException(flags.substring(i, i + 1), conversion);
        }
    }

    String format(Object argument) {
        if (conversion == 's') {
            if (argument instanceof Formattable) return formatItself((Formattable) argument);
            if (!flags.isEmpty()) refuse("#");
        }
        String text = upperCase ? convert(argument).toUpperCase() : convert(argument);
        if (text.length() >= width) return text;
        String padding = " ".repeat(width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    private String formatItself(Formattable argument) {
        Formatter own = new Formatter(locale);
        int bits = (has('-') ? FormattableFlags.LEFT_JUSTIFY : 0) | (upperCase ? FormattableFlags.UPPERCASE : 0)
                | (has('#') ? FormattableFlags.ALTERNATE : 0);
        argument.formatTo(own, bits, width, precision);
        return own.toString();
    }

    private String convert(Object argument) {
        if (!takesArgument()) return conversion == 'n' ? "\n" : "%";
        if (conversion == 'b') return truncated(String.valueOf(argument != null && !Boolean.FALSE.equals(argument)));
        if (conversion == 's' || argument == null) return truncated(String.valueOf(argument));
        if (conversion == 'h') return truncated(Integer.toHexString(argument.hashCode()));
        boolean small = argument instanceof Integer || argument instanceof Short || argument instanceof Byte;
        if (conversion == 'c' && argument instanceof Character) return argument.toString();
        if (conversion == 'c' && small) return new String(Character.toChars(((Number) argument).intValue()));
        if (isAmong("dox") && (small || argument instanceof Long || argument instanceof BigInteger))
            return whole((Number) argument);
        if (isAmong("efg") && argument instanceof BigDecimal)
            return signed(((BigDecimal) argument).signum() < 0, "", real(((BigDecimal) argument).abs()));
        if (isAmong("efga") && (argument instanceof Double || argument instanceof Float))
            return real(((Number) argument).doubleValue());
        if (conversion == 't') return DatePattern.printf(source.charAt(end - 1), argument);
        throw new IllegalFormatConversionException(conversion, argument.getClass());
    }

    private String truncated(String text) {
        return precision != ABSENT && text != null && precision < text.length() ? text.substring(0, precision)
                                                                                : String.valueOf(text);
    }

    /** In octal and hexadecimal, a negative primitive shows its bits and has no sign. */
    private String whole(Number number) {
        String digits = number.toString();
        int radix = conversion == 'o' ? 8 : 16;
        if (conversion != 'd' && number instanceof BigInteger) {
            digits = ((BigInteger) number).toString(radix);
        } else if (conversion != 'd') {
            refuse("+ (");
            int bits = number instanceof Long ? 64 : number instanceof Integer ? 32 : number instanceof Short ? 16 : 8;
            long unsigned = number.longValue() & (-1L >>> (64 - bits));
            digits = radix == 8 ? Long.toOctalString(unsigned) : Long.toHexString(unsigned);
        }
        boolean negative = digits.charAt(0) == '-';
        return signed(negative,
                !has('#')            ? ""
                        : radix == 8 ? "0"
                                     : "0x",
                localized(negative ? digits.substring(1) : digits));
    }

    /** It rounds the digits that Double.toString would print, not the exact binary value. */
    private String real(double value) {
        if (Double.isNaN(value)) return "NaN";
        boolean negative = Double.compare(value, 0.0) < 0;
        double magnitude = Math.abs(value);
        if (Double.isInfinite(value)) return signBefore(negative) + "Infinity" + signAfter(negative);
        return conversion == 'a' ? signed(negative, "0x", Double.toHexString(magnitude).substring(2))
                                 : signed(negative, "", real(BigDecimal.valueOf(magnitude)));
    }

    private String real(BigDecimal magnitude) {
        int digits = precision == ABSENT ? DEFAULT_PRECISION : precision;
        if (conversion == 'f') return fixed(magnitude, digits);
        int significant = conversion == 'e' ? digits + 1 : Math.max(digits, 1);
        BigDecimal rounded = magnitude.round(new MathContext(significant));
        int exponent = rounded.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
        if (conversion == 'g' && exponent >= -4 && exponent < significant)
            return fixed(rounded, significant - 1 - exponent);
        return fixed(rounded.scaleByPowerOfTen(-exponent), significant - 1) + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
    }

    private String fixed(BigDecimal magnitude, int decimals) {
        return localized(magnitude.setScale(decimals, RoundingMode.HALF_UP).toPlainString()
                + (decimals == 0 && has('#') ? "." : ""));
    }

    private String localized(String plain) {
        return has(',') || plain.indexOf('.') >= 0
                ? new DecimalFormatSymbols(locale == null ? Locale.ROOT : locale).localize(plain, has(',') ? 3 : 0)
                : plain;
    }

    private String signBefore(boolean negative) {
        return negative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
    }

    private String signAfter(boolean negative) { return negative && has('(') ? ")" : ""; }

    private String signed(boolean negative, String prefix, String digits) {
        if (!negative && flags.isEmpty() && prefix.isEmpty()) return digits;
        String head = signBefore(negative) + prefix;
        String tail = digits + signAfter(negative);
        return head + "0".repeat(has('0') ? Math.max(0, width - head.length() - tail.length()) : 0) + tail;
    }
}
