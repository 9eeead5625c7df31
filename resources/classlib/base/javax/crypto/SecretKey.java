package javax.crypto;

import java.security.Key;

/** A key that both encrypts and decrypts. */
public interface SecretKey extends Key {}
