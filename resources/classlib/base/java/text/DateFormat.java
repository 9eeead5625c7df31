package java.text;

import java.util.Date;
import java.util.TimeZone;

/** Writes and reads Dates in a time zone. */
public abstract class DateFormat extends Format {
    private TimeZone zone = TimeZone.getDefault();
    private boolean lenient = true;

    DateFormat() {}

    public static DateFormat getInstance() { return new SimpleDateFormat(); }

    public static DateFormat getDateInstance() { return new SimpleDateFormat("MMM d, yyyy"); }

    public static DateFormat getTimeInstance() { return new SimpleDateFormat("h:mm:ss a"); }

    public static DateFormat getDateTimeInstance() { return new SimpleDateFormat("MMM d, yyyy, h:mm:ss a"); }

    public abstract String format(Date date);
    public abstract Date parse(String text) throws ParseException;

    public String format(Object value) {
        if (!(value instanceof Date || value instanceof Number))
            throw new IllegalArgumentException("Cannot format given Object as a Date");
        return format(value instanceof Date ? (Date) value : new Date(((Number) value).longValue()));
    }

    public Object parseObject(String text) throws ParseException { return parse(text); }

    public TimeZone getTimeZone() { return zone; }

    public void setTimeZone(TimeZone newZone) { zone = newZone; }

    public boolean isLenient() { return lenient; }

    public void setLenient(boolean isLenient) { lenient = isLenient; }
}
