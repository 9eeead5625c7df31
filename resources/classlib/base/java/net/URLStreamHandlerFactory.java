package java.net;

/** Gives the handler of a protocol, or null for the usual one. */
public interface URLStreamHandlerFactory {
    URLStreamHandler createURLStreamHandler(String protocol);
}
