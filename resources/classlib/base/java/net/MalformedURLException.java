package java.net;

import java.io.IOException;

/** A string is not a URL that jvmlab can open. */
public class MalformedURLException extends IOException {
    public MalformedURLException() {}

    public MalformedURLException(String message) { super(message); }
}
