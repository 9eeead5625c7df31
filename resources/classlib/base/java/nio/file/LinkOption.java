package java.nio.file;

/** How symbolic links are treated. A program's files have none, so it changes nothing. */
public enum LinkOption implements OpenOption, CopyOption { NOFOLLOW_LINKS }
