package java.text;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.Date;
import java.util.Locale;
import jvmlab.util.DatePattern;

/** Writes and reads Dates by a pattern such as yyyy-MM-dd HH:mm:ss. Unlike the JDK's, threads can share one. */
public class SimpleDateFormat extends DateFormat {
    private transient DatePattern pattern;

    public SimpleDateFormat() { this("M/d/yy, h:mm a"); }

    public SimpleDateFormat(String pattern) { applyPattern(pattern); }

    public SimpleDateFormat(String pattern, Locale locale) { this(pattern); }

    public final void applyPattern(String text) { pattern = new DatePattern(text, true); }

    public String toPattern() { return pattern.toString(); }

    public String format(Date date) { return pattern.format(date.toInstant().atZone(getTimeZone().toZoneId())); }

    public Date parse(String text) throws ParseException {
        try {
            DatePattern.Fields fields = pattern.parse(text);
            return Date.from((isLenient() ? fields.carried() : LocalDateTime.of(fields.date(), fields.time()))
                                     .atZone(getTimeZone().toZoneId())
                                     .toInstant());
        } catch (DateTimeException e) {
            throw new ParseException("Unparseable date: \"" + text + "\"", 0);
        }
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeUTF(toPattern());
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        applyPattern(in.readUTF());
    }
}
