package java.nio.file;

/** How a walk treats symbolic links. A program's files have none, so it changes nothing. */
public enum FileVisitOption { FOLLOW_LINKS }
