package jvmlab.security;

/** A keyed permutation of blocks of bytes. */
interface BlockCipher {
    /** These two work in place. */
    void encrypt(byte[] block);

    void decrypt(byte[] block);
}
