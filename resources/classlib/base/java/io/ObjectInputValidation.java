package java.io;

/** A check that runs once a whole graph of objects has been read. */
public interface ObjectInputValidation {
    void validateObject() throws InvalidObjectException;
}
