package java.nio.charset;

/** Bytes are not text in this character set: the file is in another. */
public class MalformedInputException extends CharacterCodingException {
    private final int inputLength;

    public MalformedInputException(int inputLength) { this.inputLength = inputLength; }

    public int getInputLength() { return inputLength; }

    @Override
    public String getMessage() {
        return "Input length = " + inputLength;
    }
}
