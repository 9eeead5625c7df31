package java.io;

/** The writer failed at this point of the stream, and wrote its exception there. */
public class WriteAbortedException extends ObjectStreamException {
    public Exception detail;

    public WriteAbortedException(String message, Exception detail) {
        super(message);
        this.detail = detail;
    }

    @Override
    public String getMessage() {
        return detail == null ? super.getMessage() : super.getMessage() + "; " + detail;
    }

    @Override
    public Throwable getCause() {
        return detail;
    }
}
