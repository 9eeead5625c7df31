package java.nio.file.attribute;

/** What a new file may be given, such as permissions. jvmlab's files have no attributes. */
public interface FileAttribute<T> {
    String name();

    T value();
}
