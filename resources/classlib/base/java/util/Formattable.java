package java.util;

/** An object that writes itself for %s. The width and the precision are -1 where there are none. */
public interface Formattable {
    void formatTo(Formatter formatter, int flags, int width, int precision);
}
