package com.sun.xml.internal.ws.org.objectweb.asm;

/** JDK 8 has a second copy of ASM in this package, and some courses import that one. */
public interface Opcodes extends jdk.internal.org.objectweb.
asm.Opcodes {}
