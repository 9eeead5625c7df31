package java.util;

/** A flag that pads was given without a width. */
public class MissingFormatWidthException extends IllegalFormatException {
    public MissingFormatWidthException(String specifier) { super(specifier); }
}
