package com.sun.xml.internal.ws.org.objectweb.asm;

/** JDK 8 has a second copy of ASM in this package, and some courses import that one. */
public class ClassWriter extends jdk.internal.org.objectweb.
asm.ClassWriter {
    public ClassWriter(int flags) {
        super(flags);
    }
    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        return new MethodVisitor(this, access, name, descriptor, exceptions);
    }
}
