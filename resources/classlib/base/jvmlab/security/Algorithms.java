package jvmlab.security;

import java.security.NoSuchAlgorithmException;
import jvmlab.vm.Machine;

/** Tells the ciphers that jvmlab has from those that only the JDK has, and from slips. */
public final class Algorithms {
    private static final String OF_JDK = "(?i)AES.+|DESede.+|Blowfish|RC[24]|ARCFOUR|RSA|ChaCha20.*|PB.+|Hmac.+";

    private Algorithms() {}

    /** AES, DES or DESede; or null. */
    public static String find(String name) {
        if (name.equalsIgnoreCase("TripleDES")) return "DESede";
        for (String known : new String[] {"AES", "DES", "DESede"}) {
            if (known.equalsIgnoreCase(name)) return known;
        }
        return null;
    }

    public static NoSuchAlgorithmException absent(String name, String message) {
        return name.matches(OF_JDK) ? missing(message) : new NoSuchAlgorithmException(message);
    }

    static NoSuchAlgorithmException missing(String message) {
        Machine.deny(Machine.LIBRARY);
        return new NoSuchAlgorithmException(message + " (missing from jvmlab's class library)");
    }
}
