package java.nio.charset;

import java.io.IOException;

/** Bytes or characters do not fit a character set. */
public class CharacterCodingException extends IOException {}
