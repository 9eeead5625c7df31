package java.util;

/** A percent sign is followed by no conversion that exists. */
public class UnknownFormatConversionException extends IllegalFormatException {
    public UnknownFormatConversionException(String conversion) { super("Conversion = '" + conversion + "'"); }
}
