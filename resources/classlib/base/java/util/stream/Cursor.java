package java.util.stream;

/**
 * The one element that is passing through a stream. Each stage reads it and may overwrite it. It has a place for an
 * object, for a whole number and for a double, so that one set of stages serves all four kinds of stream without
 * boxing.
 */
final class Cursor {
    Object object;
    long whole;
    double real;

    @SuppressWarnings("unchecked")
    <T> T get() {
        return (T) object;
    }

    int asInt() { return (int) whole; }

    long asLong() { return whole; }

    double asDouble() { return real; }

    void setInt(int value) { whole = value; }

    void setLong(long value) { whole = value; }

    void setDouble(double value) { real = value; }
}
