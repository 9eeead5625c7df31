package java.security.spec;

/** What a key is made from. */
public interface KeySpec {}
