package java.util;

/** Marks a list whose get(index) takes constant time. */
public interface RandomAccess {}
