package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Map;
import jvmlab.vm.Machine;
import jvmlab.vm.Traits;

/** The address of a file, of an entry in a jar, or of what a handler gives. A program in jvmlab reaches no network. */
public final class URL implements Serializable {
    private static final String PROTOCOLS = " file jar jrt http https ftp mailto ";

    private final Address parts;
    private final transient URLStreamHandler handler;

    public URL(String address) throws MalformedURLException { this(null, address); }

    public URL(URL context, String reference) throws MalformedURLException { this(context, reference, null); }

    public URL(URL context, String reference, URLStreamHandler handler) throws MalformedURLException {
        this(resolve(context, reference),
                handler == null && context != null && new Address(reference).scheme == null ? context.handler
                                                                                            : handler);
    }

    public URL(String protocol, String host, String file) throws MalformedURLException {
        this(protocol, host, -1, file);
    }

    public URL(String protocol, String host, int port, String file) throws MalformedURLException {
        this(protocol, host, port, file, null);
    }

    public URL(String protocol, String host, int port, String file, URLStreamHandler handler)
            throws MalformedURLException {
        this(new Address(protocol + ':'
                     + (host == null || host.isEmpty() ? "" : "//" + host + (port < 0 ? "" : ":" + port)) + file),
                handler);
    }

    private URL(Address parts, URLStreamHandler handler) throws MalformedURLException {
        parts.scheme = shared(parts.scheme.toLowerCase());
        if (handler == null && !PROTOCOLS.contains(' ' + parts.scheme + ' '))
            throw new MalformedURLException("unknown protocol: " + parts.scheme);
        if (handler == null && parts.scheme.equals("jar") && !parts.path.contains("!/"))
            throw new MalformedURLException("no !/ in spec");
        if ("".equals(parts.authority)) parts.authority = null;
        try {
            parts.port();
        } catch (NumberFormatException wrong) {
            throw new MalformedURLException(wrong.getMessage());
        }
        this.parts = parts;
        this.handler = handler;
    }

    private static String shared(String protocol) {
        if (!Traits.isOn("retention.urlsShareLocalProtocols")) return protocol;
        if (protocol.equals("file")) return "file";
        return protocol.equals("jar") ? "jar" : protocol.equals("jrt") ? "jrt" : protocol;
    }

    private static Address resolve(URL context, String text) throws MalformedURLException {
        if (text == null) throw new MalformedURLException();
        Address reference = new Address(text.trim());
        if (reference.scheme != null) return reference;
        if (context == null) throw new MalformedURLException("no protocol: " + text);
        int entry = context.parts.scheme.equals("jar") ? context.parts.path.indexOf("!/") + 1 : 0;
        Address resolved = context.parts.withPath(context.parts.path.substring(entry)).resolve(reference);
        return resolved.withPath(context.parts.path.substring(0, entry) + resolved.path);
    }

    public URLConnection openConnection() throws IOException {
        if (handler != null) return handler.openConnection(this);
        if (parts.scheme.equals("jar")) return new JarConnection(this);
        if (parts.scheme.equals("file") || parts.scheme.equals("jrt")) return new FileConnection(this);
        Machine.deny(Machine.NETWORK);
        throw new IOException(this + ": programs in jvmlab have no network");
    }

    public InputStream openStream() throws IOException { return openConnection().getInputStream(); }

    public String getProtocol() { return parts.scheme; }

    public String getAuthority() { return parts.authority; }

    public String getUserInfo() { return parts.userInfo(); }

    public String getHost() { return parts.host(); }

    public int getPort() { return parts.port(); }

    public int getDefaultPort() { return Map.of("http", 80, "https", 443, "ftp", 21).getOrDefault(parts.scheme, -1); }

    public String getPath() { return parts.path; }

    public String getQuery() { return parts.query; }

    public String getFile() { return parts.file(); }

    public String getRef() { return parts.fragment; }

    public URI toURI() throws URISyntaxException { return new URI(toString()); }

    public String toExternalForm() { return parts.toString(); }

    public boolean equals(Object other) { return other instanceof URL && other.toString().equals(toString()); }

    public int hashCode() { return toString().hashCode(); }

    public String toString() { return toExternalForm(); }
}
