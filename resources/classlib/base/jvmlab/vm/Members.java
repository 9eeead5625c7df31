package jvmlab.vm;

import java.nio.ByteBuffer;

/** The VM's side of reflection. A member is named by its class, its kind, and its index in the class file. */
public final class Members {
    public static final int CLASS = 0;
    public static final int FIELD = 1;
    public static final int METHOD = 2;
    public static final int COMPONENT = 3;

    private Members() {}

    public static native int count(Class<?> owner, int kind);

    /** Of the methods that the JDK's own class has, if they were measured. The nth has the index ~n. */
    public static native int listedCount(Class<?> owner);

    public static native String name(Class<?> owner, int kind, int index);

    public static native String descriptor(Class<?> owner, int kind, int index);

    public static native int modifiers(Class<?> owner, int kind, int index);

    /** The attribute's bytes as they stand in the class file, or null. */
    public static native byte[] attribute(Class<?> owner, int kind, int index, String name);

    /** A Utf8 constant, the name in a Class constant, or the two parts of a NameAndType with a semicolon between. */
    public static native String textConstant(Class<?> owner, int constant);

    public static native long numberConstant(Class<?> owner, int constant);

    // The holder of a static field is ignored. A primitive value travels as its bits.
    public static native long getBits(Class<?> owner, int field, Object holder);

    public static native void setBits(Class<?> owner, int field, Object holder, long bits);

    public static native Object getReference(Class<?> owner, int field, Object holder);

    public static native void setReference(Class<?> owner, int field, Object holder, Object value);

    // The arguments are boxes of exactly the parameters' types. With dispatch, an overriding method is chosen.
    public static native void invokeVoid(
            Class<?> owner, int method, boolean dispatch, Object receiver, Object[] arguments);

    public static native int invokeInt(
            Class<?> owner, int method, boolean dispatch, Object receiver, Object[] arguments);

    public static native long invokeLong(
            Class<?> owner, int method, boolean dispatch, Object receiver, Object[] arguments);

    public static native float invokeFloat(
            Class<?> owner, int method, boolean dispatch, Object receiver, Object[] arguments);

    public static native double invokeDouble(
            Class<?> owner, int method, boolean dispatch, Object receiver, Object[] arguments);

    public static native Object invokeReference(
            Class<?> owner, int method, boolean dispatch, Object receiver, Object[] arguments);

    /** Minus one if the class itself declares no such method. */
    public static int indexOfMethod(Class<?> owner, String name, String descriptor) {
        for (int i = count(owner, METHOD) - 1; i >= 0; i--) {
            if (name(owner, METHOD, i).equals(name) && descriptor(owner, METHOD, i).equals(descriptor)) return i;
        }
        return -1;
    }

    /** The classes that an attribute such as Exceptions lists; null if there is no such attribute. */
    public static Class<?>[] classList(Class<?> owner, int kind, int index, String attributeName) {
        byte[] bytes = attribute(owner, kind, index, attributeName);
        if (bytes == null) return null;
        ByteBuffer list = ByteBuffer.wrap(bytes);
        Class<?>[] classes = new Class<?>[ list.getChar() ];
        for (int i = 0; i < classes.length; i++)
            classes[i] = Descriptors.resolve(textConstant(owner, list.getChar()), owner);
        return classes;
    }
}
