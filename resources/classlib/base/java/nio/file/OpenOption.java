package java.nio.file;

/** A choice in how a file is opened. */
public interface OpenOption {}
