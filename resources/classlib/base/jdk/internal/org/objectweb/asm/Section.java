package jdk.internal.org.objectweb.asm;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** A part of a class file as it is being written. */
final class Section extends ByteArrayOutputStream {
    Section u1(int value) {
        write(value);
        return this;
    }

    Section u2(int value) { return u1(value >> 8).u1(value); }

    Section u4(int value) { return u2(value >> 16).u2(value); }

    Section add(Section other) {
        write(other.buf, 0, other.count);
        return this;
    }

    Section utf8(String text) {
        try {
            new DataOutputStream(this).writeUTF(text);
        } catch (IOException tooLong) {
            throw new IllegalArgumentException("UTF8 string too large");
        }
        return this;
    }

    void patch(int offset, int shortValue) {
        buf[offset] = (byte) (shortValue >> 8);
        buf[offset + 1] = (byte) shortValue;
    }
}
