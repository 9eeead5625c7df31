package java.net;

import java.io.Serializable;
import jvmlab.vm.Checks;

/** The step from a File to a URL. It keeps its text whole, and does not take it apart. */
public final class URI implements Serializable {
    private final String text;

    private URI(String text) { this.text = text; }

    public static URI create(String text) { return new URI(Checks.notNull(text)); }

    public URL toURL() throws MalformedURLException { return new URL(text); }

    @Override
    public String toString() {
        return text;
    }
}
