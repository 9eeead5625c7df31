package com.sun.xml.internal.ws.org.objectweb.asm;

/** JDK 8 has a second copy of ASM in this package, and some courses import that one. */
public class MethodVisitor extends jdk.internal.org.objectweb.
asm.MethodVisitor {
    MethodVisitor(ClassWriter owner, int access, String name, String descriptor, String[] exceptions) {
        super(owner, access, name, descriptor, exceptions);
    }
}
