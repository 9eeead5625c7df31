package jdk.internal.org.objectweb.asm;

/** A field that has been added to a class. */
public class FieldVisitor {
    FieldVisitor() {}

    public void visitEnd() {}
}
