package java.lang.instrument;

import jvmlab.vm.Checks;

/** A class, and the bytes that are to replace it. */
public final class ClassDefinition {
    private final Class<?> type;
    private final byte[] bytes;

    public ClassDefinition(Class<?> type, byte[] bytes) {
        this.type = Checks.notNull(type);
        this.bytes = Checks.notNull(bytes);
    }

    public Class<?> getDefinitionClass() { return type; }

    public byte[] getDefinitionClassFile() { return bytes; }
}
