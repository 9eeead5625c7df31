package java.io;

/** An object that writes all of its own state. It is read back by its public constructor and then readExternal. */
public interface Externalizable extends Serializable {
    void writeExternal(ObjectOutput out) throws IOException;

    void readExternal(ObjectInput in) throws IOException, ClassNotFoundException;
}
