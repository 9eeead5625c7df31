package jdk.internal.org.objectweb.asm;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The constant pool of a class as it is being written. Each method gives an entry's index, and adds it only once. */
final class ConstantPool {
    static final int FIELD = 9;
    static final int METHOD = 10;
    static final int INTERFACE_METHOD = 11;
    private static final int UTF8 = 1;
    private static final int INTEGER = 3;
    private static final int FLOAT = 4;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int NAME_AND_TYPE = 12;

    private final Map<String, Integer> indices = new HashMap<>();
    private final Section entries = new Section();
    private int count = 1;

    int utf8(String text) { return add(new Section().u1(UTF8).utf8(text), 1); }

    int type(String internalName) { return add(new Section().u1(CLASS).u2(utf8(internalName)), 1); }

    int member(int tag, String owner, String name, String descriptor) {
        int ownerIndex = type(owner);
        int nameAndType = add(new Section().u1(NAME_AND_TYPE).u2(utf8(name)).u2(utf8(descriptor)), 1);
        return add(new Section().u1(tag).u2(ownerIndex).u2(nameAndType), 1);
    }

    int value(Object value) {
        if (value instanceof String) return add(new Section().u1(STRING).u2(utf8((String) value)), 1);
        if (value instanceof Long) return wide(LONG, (Long) value);
        if (value instanceof Double) return wide(DOUBLE, Double.doubleToRawLongBits((Double) value));
        if (value instanceof Float) return add(new Section().u1(FLOAT).u4(Float.floatToRawIntBits((Float) value)), 1);
        if (value instanceof Character) return value((int) (Character) value);
        if (value instanceof Boolean) return value((Boolean) value ? 1 : 0);
        if (value instanceof Number) return add(new Section().u1(INTEGER).u4(((Number) value).intValue()), 1);
        throw new IllegalArgumentException("value " + value);
    }

    private int wide(int tag, long bits) { return add(new Section().u1(tag).u4((int) (bits >> 32)).u4((int) bits), 2); }

    private int add(Section entry, int slots) {
        Integer known = indices.putIfAbsent(entry.toString(StandardCharsets.ISO_8859_1), count);
        if (known != null) return known;
        if (count + slots > 0xFFFF) throw new IllegalStateException("Class file too large!");
        entries.add(entry);
        return (count += slots) - slots;
    }

    void writeTo(Section file) { file.u2(count).add(entries); }
}
