package java.lang.annotation;

/** How far an annotation travels: the source only, the class file, or the running program. */
public enum RetentionPolicy { SOURCE, CLASS, RUNTIME }
