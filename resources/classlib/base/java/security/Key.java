package java.security;

import java.io.Serializable;

/** The key of a cipher. */
public interface Key extends Serializable {
    String getAlgorithm();

    String getFormat();

    byte[] getEncoded();
}
