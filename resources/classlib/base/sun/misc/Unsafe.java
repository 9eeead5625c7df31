package sun.misc;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Reflection;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Objects;
import jvmlab.vm.Classes;
import jvmlab.vm.Memory;
import sun.nio.ch.DirectBuffer;

/**
 * Memory by hand. What allocateMemory gives lies outside the heap and outside -XX:MaxDirectMemorySize, and no
 * collection frees it. Where a wrong address would crash a real JVM, jvmlab stops the program and says so.
 */
public final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();

    public static final int ARRAY_BYTE_BASE_OFFSET = Memory.arrayHeaderBytes(byte[].class);
    public static final int ARRAY_BYTE_INDEX_SCALE = Memory.arrayElementBytes(byte[].class);
    public static final int ARRAY_CHAR_BASE_OFFSET = Memory.arrayHeaderBytes(char[].class);
    public static final int ARRAY_CHAR_INDEX_SCALE = Memory.arrayElementBytes(char[].class);
    public static final int ARRAY_INT_BASE_OFFSET = Memory.arrayHeaderBytes(int[].class);
    public static final int ARRAY_INT_INDEX_SCALE = Memory.arrayElementBytes(int[].class);
    public static final int ARRAY_LONG_BASE_OFFSET = Memory.arrayHeaderBytes(long[].class);
    public static final int ARRAY_LONG_INDEX_SCALE = Memory.arrayElementBytes(long[].class);
    public static final int ARRAY_OBJECT_BASE_OFFSET = Memory.arrayHeaderBytes(Object[].class);
    public static final int ARRAY_OBJECT_INDEX_SCALE = Memory.arrayElementBytes(Object[].class);
    public static final int ARRAY_BOOLEAN_BASE_OFFSET = Memory.arrayHeaderBytes(boolean[].class);
    public static final int ARRAY_BOOLEAN_INDEX_SCALE = Memory.arrayElementBytes(boolean[].class);
    public static final int ARRAY_SHORT_BASE_OFFSET = Memory.arrayHeaderBytes(short[].class);
    public static final int ARRAY_SHORT_INDEX_SCALE = Memory.arrayElementBytes(short[].class);
    public static final int ARRAY_FLOAT_BASE_OFFSET = Memory.arrayHeaderBytes(float[].class);
    public static final int ARRAY_FLOAT_INDEX_SCALE = Memory.arrayElementBytes(float[].class);
    public static final int ARRAY_DOUBLE_BASE_OFFSET = Memory.arrayHeaderBytes(double[].class);
    public static final int ARRAY_DOUBLE_INDEX_SCALE = Memory.arrayElementBytes(double[].class);
    public static final int ADDRESS_SIZE = 8;
    public static final int INVALID_FIELD_OFFSET = -1;

    private Unsafe() {}

    /** Only for the library. A program reads the field theUnsafe by reflection. */
    public static Unsafe getUnsafe() {
        if (Classes.caller().getClassLoader() != null) throw new SecurityException("Unsafe");
        return theUnsafe;
    }

    /** The pages are not resident until they are written. */
    public long allocateMemory(long size) { return Memory.allocate(checked(size)); }

    public long reallocateMemory(long address, long size) { return Memory.reallocate(address, checked(size)); }

    public void freeMemory(long address) { Memory.free(address); }

    private static long checked(long size) {
        if (size < 0) throw new IllegalArgumentException();
        return size;
    }

    public void setMemory(long address, long count, byte value) { setMemory(null, address, count, value); }

    public void setMemory(Object base, long offset, long count, byte value) {
        Memory.fill(base, offset, checked(count), value);
    }

    public void copyMemory(long from, long to, long count) { copyMemory(null, from, null, to, count); }

    public void copyMemory(Object fromBase, long fromOffset, Object toBase, long toOffset, long count) {
        Memory.copy(fromBase, fromOffset, toBase, toOffset, checked(count));
    }

    /** Frees a direct buffer's memory now, without waiting for a collection. */
    public void invokeCleaner(ByteBuffer buffer) {
        if (!buffer.isDirect()) throw new IllegalArgumentException("buffer is non-direct");
        Cleaner cleaner = ((DirectBuffer) buffer).cleaner();
        if (cleaner == null) throw new IllegalArgumentException("duplicate or slice");
        cleaner.clean();
    }

    public int addressSize() { return ADDRESS_SIZE; }

    public int pageSize() { return 4096; }

    public int arrayBaseOffset(Class<?> arrayType) { return Memory.arrayHeaderBytes(arrayType); }

    public int arrayIndexScale(Class<?> arrayType) { return Memory.arrayElementBytes(arrayType); }

    public long objectFieldOffset(Field field) { return Reflection.offsetOf(field, false); }

    public long staticFieldOffset(Field field) { return Reflection.offsetOf(field, true); }

    public Object staticFieldBase(Field field) { return field.getDeclaringClass(); }

    public void ensureClassInitialized(Class<?> type) { Classes.initialize(type); }

    public Object allocateInstance(Class<?> type) throws InstantiationException {
        if (Modifier.isAbstract(type.getModifiers())) throw new InstantiationException(type.getName());
        Classes.initialize(type);
        return Classes.allocate(type);
    }

    public boolean shouldBeInitialized(Class<?> type) { return !Classes.isInitialized(type); }

    public Class<?> defineClass(
            String name, byte[] bytes, int offset, int length, ClassLoader loader, ProtectionDomain domain) {
        if (loader == null)
            throw new UnsupportedOperationException("Defining a class in the bootstrap loader is missing from jvmlab");
        return LangAccess.define(loader, name, bytes, offset, length, domain);
    }

    /** The hidden classes of JDK 7 to 16. */
    public Class<?> defineAnonymousClass(Class<?> host, byte[] bytes, Object[] patches) {
        if (patches != null && Arrays.stream(patches).anyMatch(Objects::nonNull))
            throw new UnsupportedOperationException("Patching the constant pool is missing from jvmlab");
        return LangAccess.defineHidden(host, bytes, true, false);
    }

    public void throwException(Throwable thrown) { Reflection.<RuntimeException>throwUnchecked(thrown); }

    /**
     * Waits for a permit: until a time in milliseconds if absolute, or else for nanoseconds, where 0 means no limit.
     */
    public native void park(boolean absolute, long time);

    public void unpark(Object thread) {
        if (thread instanceof Thread && ((Thread) thread).isAlive()) givePermit((Thread) thread);
    }

    private static native void givePermit(Thread thread);

    /** Up to JDK 8. No frame owns such a monitor, so it is held until monitorExit. */
    public native void monitorEnter(Object object);

    public native boolean tryMonitorEnter(Object object);

    public native void monitorExit(Object object);

    public native Object getObject(Object base, long offset);

    public native void putObject(Object base, long offset, Object value);

    public native boolean compareAndSwapObject(Object base, long offset, Object expected, Object value);

    public boolean compareAndSwapInt(Object base, long offset, int expected, int value) {
        return Memory.compareAndStore(base, offset, 4, expected & 0xFFFFFFFFL, value);
    }

    public boolean compareAndSwapLong(Object base, long offset, long expected, long value) {
        return Memory.compareAndStore(base, offset, 8, expected, value);
    }

    public long getAddress(long address) { return getLong(address); }

    public void putAddress(long address, long value) { putLong(address, value); }

    public byte getByte(Object base, long offset) { return (byte) Memory.load(base, offset, 1); }

    public void putByte(Object base, long offset, byte value) { Memory.store(base, offset, 1, value); }

    public byte getByte(long address) { return getByte(null, address); }

    public void putByte(long address, byte value) { putByte(null, address, value); }

    public short getShort(Object base, long offset) { return (short) Memory.load(base, offset, 2); }

    public void putShort(Object base, long offset, short value) { Memory.store(base, offset, 2, value); }

    public short getShort(long address) { return getShort(null, address); }

    public void putShort(long address, short value) { putShort(null, address, value); }

    public char getChar(Object base, long offset) { return (char) Memory.load(base, offset, 2); }

    public void putChar(Object base, long offset, char value) { Memory.store(base, offset, 2, value); }

    public char getChar(long address) { return getChar(null, address); }

    public void putChar(long address, char value) { putChar(null, address, value); }

    public int getInt(Object base, long offset) { return (int) Memory.load(base, offset, 4); }

    public void putInt(Object base, long offset, int value) { Memory.store(base, offset, 4, value); }

    public int getInt(long address) { return getInt(null, address); }

    public void putInt(long address, int value) { putInt(null, address, value); }

    public long getLong(Object base, long offset) { return Memory.load(base, offset, 8); }

    public void putLong(Object base, long offset, long value) { Memory.store(base, offset, 8, value); }

    public long getLong(long address) { return getLong(null, address); }

    public void putLong(long address, long value) { putLong(null, address, value); }

    public float getFloat(Object base, long offset) { return Float.intBitsToFloat((int) Memory.load(base, offset, 4)); }

    public void putFloat(Object base, long offset, float value) {
        Memory.store(base, offset, 4, Float.floatToRawIntBits(value));
    }

    public float getFloat(long address) { return getFloat(null, address); }

    public void putFloat(long address, float value) { putFloat(null, address, value); }

    public double getDouble(Object base, long offset) { return Double.longBitsToDouble(Memory.load(base, offset, 8)); }

    public void putDouble(Object base, long offset, double value) {
        Memory.store(base, offset, 8, Double.doubleToRawLongBits(value));
    }

    public double getDouble(long address) { return getDouble(null, address); }

    public void putDouble(long address, double value) { putDouble(null, address, value); }

    public boolean getBoolean(Object base, long offset) { return Memory.load(base, offset, 1) != 0; }

    public void putBoolean(Object base, long offset, boolean value) { Memory.store(base, offset, 1, value ? 1 : 0); }

    // JDK 8 still has these forms, with offsets that are ints.
    public int fieldOffset(Field field) {
        return (int) Reflection.offsetOf(field, Modifier.isStatic(field.getModifiers()));
    }

    public Object staticFieldBase(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) return type;
        }
        return null;
    }

    public Object getObject(Object base, int offset) { return getObject(base, (long) offset); }

    public void putObject(Object base, int offset, Object value) { putObject(base, (long) offset, value); }

    public boolean getBoolean(Object base, int offset) { return getBoolean(base, (long) offset); }

    public void putBoolean(Object base, int offset, boolean value) { putBoolean(base, (long) offset, value); }

    public byte getByte(Object base, int offset) { return getByte(base, (long) offset); }

    public void putByte(Object base, int offset, byte value) { putByte(base, (long) offset, value); }

    public short getShort(Object base, int offset) { return getShort(base, (long) offset); }

    public void putShort(Object base, int offset, short value) { putShort(base, (long) offset, value); }

    public char getChar(Object base, int offset) { return getChar(base, (long) offset); }

    public void putChar(Object base, int offset, char value) { putChar(base, (long) offset, value); }

    public int getInt(Object base, int offset) { return getInt(base, (long) offset); }

    public void putInt(Object base, int offset, int value) { putInt(base, (long) offset, value); }

    public long getLong(Object base, int offset) { return getLong(base, (long) offset); }

    public void putLong(Object base, int offset, long value) { putLong(base, (long) offset, value); }

    public float getFloat(Object base, int offset) { return getFloat(base, (long) offset); }

    public void putFloat(Object base, int offset, float value) { putFloat(base, (long) offset, value); }

    public double getDouble(Object base, int offset) { return getDouble(base, (long) offset); }

    public void putDouble(Object base, int offset, double value) { putDouble(base, (long) offset, value); }

    // Only one thread runs at a time here, so every access is volatile.
    public int getIntVolatile(Object base, long offset) { return getInt(base, offset); }

    public void putIntVolatile(Object base, long offset, int value) { putInt(base, offset, value); }

    public void putOrderedInt(Object base, long offset, int value) { putInt(base, offset, value); }

    public int getAndSetInt(Object base, long offset, int value) {
        while (true) {
            int old = getInt(base, offset);
            if (compareAndSwapInt(base, offset, old, value)) return old;
        }
    }

    public int getAndAddInt(Object base, long offset, int value) {
        while (true) {
            int old = getInt(base, offset);
            if (compareAndSwapInt(base, offset, old, old + value)) return old;
        }
    }

    public long getLongVolatile(Object base, long offset) { return getLong(base, offset); }

    public void putLongVolatile(Object base, long offset, long value) { putLong(base, offset, value); }

    public void putOrderedLong(Object base, long offset, long value) { putLong(base, offset, value); }

    public long getAndSetLong(Object base, long offset, long value) {
        while (true) {
            long old = getLong(base, offset);
            if (compareAndSwapLong(base, offset, old, value)) return old;
        }
    }

    public long getAndAddLong(Object base, long offset, long value) {
        while (true) {
            long old = getLong(base, offset);
            if (compareAndSwapLong(base, offset, old, old + value)) return old;
        }
    }

    public Object getObjectVolatile(Object base, long offset) { return getObject(base, offset); }

    public void putObjectVolatile(Object base, long offset, Object value) { putObject(base, offset, value); }

    public void putOrderedObject(Object base, long offset, Object value) { putObject(base, offset, value); }

    public Object getAndSetObject(Object base, long offset, Object value) {
        while (true) {
            Object old = getObject(base, offset);
            if (compareAndSwapObject(base, offset, old, value)) return old;
        }
    }

    public boolean getBooleanVolatile(Object base, long offset) { return getBoolean(base, offset); }

    public void putBooleanVolatile(Object base, long offset, boolean value) { putBoolean(base, offset, value); }

    public byte getByteVolatile(Object base, long offset) { return getByte(base, offset); }

    public void putByteVolatile(Object base, long offset, byte value) { putByte(base, offset, value); }

    public short getShortVolatile(Object base, long offset) { return getShort(base, offset); }

    public void putShortVolatile(Object base, long offset, short value) { putShort(base, offset, value); }

    public char getCharVolatile(Object base, long offset) { return getChar(base, offset); }

    public void putCharVolatile(Object base, long offset, char value) { putChar(base, offset, value); }

    public float getFloatVolatile(Object base, long offset) { return getFloat(base, offset); }

    public void putFloatVolatile(Object base, long offset, float value) { putFloat(base, offset, value); }

    public double getDoubleVolatile(Object base, long offset) { return getDouble(base, offset); }

    public void putDoubleVolatile(Object base, long offset, double value) { putDouble(base, offset, value); }

    public void loadFence() {}

    public void storeFence() {}

    public void fullFence() {}
}
