package java.security.spec;

/** What a cipher needs besides its key. */
public interface AlgorithmParameterSpec {}
