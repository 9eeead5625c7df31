package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import jvmlab.vm.Codec;

/** Turns bytes into characters. Where String and the plain readers put U+FFFD for wrong bytes, this throws. */
public class CharsetDecoder {
    private final Charset charset;

    CharsetDecoder(Charset charset) { this.charset = charset; }

    public final Charset charset() { return charset; }

    public final CharBuffer decode(ByteBuffer source) throws CharacterCodingException {
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        return CharBuffer.wrap(Codec.decodeStrictly(bytes, charset).toCharArray());
    }
}
