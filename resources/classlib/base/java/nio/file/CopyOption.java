package java.nio.file;

/** A choice in how a file is copied or moved. */
public interface CopyOption {}
