package java.util;

/** Is told when an Observable changes. */
public interface Observer {
    void update(Observable source, Object argument);
}
