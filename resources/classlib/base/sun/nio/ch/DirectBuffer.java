package sun.nio.ch;

import sun.misc.Cleaner;

/** What a buffer in native memory shows of itself. */
public interface DirectBuffer {
    long address();

    /** The buffer that owns the memory, if this one is a slice or a duplicate. */
    Object attachment();

    /** Null for a slice or a duplicate. */
    Cleaner cleaner();
}
