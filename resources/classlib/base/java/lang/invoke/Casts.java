package java.lang.invoke;

import java.lang.reflect.Reflection;

/** The conversions of explicitCastArguments: any primitive to any other, as a cast does, and null to zero. */
final class Casts {
    private Casts() {}

    static MethodHandle adapt(MethodHandle handle, MethodType wanted) {
        MethodType type = handle.type();
        if (type.parameterCount() != wanted.parameterCount())
            throw new WrongMethodTypeException("cannot explicitly cast " + handle + " to " + wanted);
        return new MethodHandle(wanted, arguments -> {
            Object[] converted = new Object[arguments.length];
            for (int i = 0; i < converted.length; i++) converted[i] = cast(arguments[i], type.parameterType(i));
            return cast(handle.call(converted), wanted.returnType());
        });
    }

    private static Object cast(Object value, Class<?> type) {
        if (type == void.class || value == null) return Reflection.zeroOf(type);
        if (!type.isPrimitive()) return type.isInterface() ? value : type.cast(value);
        Number number = value instanceof Character || value instanceof Boolean ? (Number) Reflection.bitsOfBox(value)
                                                                               : (Number) value;
        if (type == double.class) return number.doubleValue();
        if (type == float.class) return number.floatValue();
        if (type == long.class) return number.longValue();
        return Reflection.box(type, type == boolean.class ? number.intValue() & 1 : number.intValue());
    }
}
