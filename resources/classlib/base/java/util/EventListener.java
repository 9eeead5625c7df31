package java.util;

/** Marks the interfaces through which events are delivered. */
public interface EventListener {}
