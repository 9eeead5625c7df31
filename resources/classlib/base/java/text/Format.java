package java.text;

import java.io.Serializable;

/** Turns objects of some kind into text and back. */
public abstract class Format implements Serializable {
    Format() {}

    public abstract String format(Object value);
    public abstract Object parseObject(String text) throws ParseException;
}
