package java.lang;

/** A problem that a program is not expected to recover from. */
public class Error extends Throwable {
    public Error() {}

    public Error(String message) { super(message); }

    public Error(String message, Throwable cause) { super(message, cause); }

    public Error(Throwable cause) { super(cause); }

    protected Error(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        super(message, cause, enableSuppression, writableStackTrace);
    }
}
