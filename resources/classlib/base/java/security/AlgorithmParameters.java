package java.security;

/** Signatures name this class. jvmlab takes parameters only as an AlgorithmParameterSpec. */
public class AlgorithmParameters {
    private AlgorithmParameters() {}
}
