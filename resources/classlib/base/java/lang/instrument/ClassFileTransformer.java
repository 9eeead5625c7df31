package java.lang.instrument;

import java.security.ProtectionDomain;

/** What an agent registers to change classes as they load. jvmlab runs no agents, so only a program calls one. */
public interface ClassFileTransformer {
    /** Null leaves the class as it is. */
    default byte[] transform(ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes)
            throws IllegalClassFormatException {
        return null;
    }
}
