package jdk.internal.org.objectweb.asm;

import java.util.ArrayList;
import java.util.List;

/** Writes a class file. It has that part of the ASM library's interface which courses use to fill the method area. */
public class ClassWriter {
    public static final int COMPUTE_MAXS = 1;
    /** jvmlab's verifier infers the frames itself, so this only implies COMPUTE_MAXS. */
    public static final int COMPUTE_FRAMES = 2;

    final ConstantPool constants = new ConstantPool();
    final boolean computesMaxima;
    private final Section header = new Section();
    private final Section fields = new Section();
    private final List<MethodVisitor> methods = new ArrayList<>();
    private int version;
    private int fieldCount;
    private int sourceFile;

    public ClassWriter(int flags) { computesMaxima = flags != 0; }

    public final void visit(
            int version, int access, String name, String signature, String superName, String[] interfaces) {
        this.version = version;
        header.reset();
        header.u2(access).u2(constants.type(name)).u2(superName == null ? 0 : constants.type(superName));
        writeTypes(header, interfaces);
    }

    final void writeTypes(Section section, String[] names) {
        section.u2(names == null ? 0 : names.length);
        for (int i = 0; names != null && i < names.length; i++) section.u2(constants.type(names[i]));
    }

    public final void visitSource(String file, String debug) { sourceFile = file == null ? 0 : constants.utf8(file); }

    public final FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        fields.u2(access).u2(constants.utf8(name)).u2(constants.utf8(descriptor)).u2(value == null ? 0 : 1);
        if (value != null) fields.u2(constants.utf8("ConstantValue")).u4(2).u2(constants.value(value));
        fieldCount++;
        return new FieldVisitor();
    }

    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        return new MethodVisitor(this, access, name, descriptor, exceptions);
    }

    final void add(MethodVisitor method) { methods.add(method); }

    public final void visitEnd() {}

    public byte[] toByteArray() {
        // Writing these adds to the constant pool, which comes before them in the file.
        Section rest = new Section().add(header).u2(fieldCount).add(fields).u2(methods.size());
        for (MethodVisitor method : methods) method.writeTo(rest);
        rest.u2(sourceFile == 0 ? 0 : 1);
        if (sourceFile != 0) rest.u2(constants.utf8("SourceFile")).u4(2).u2(sourceFile);

        Section file = new Section().u4(0xCAFEBABE).u4(version);
        constants.writeTo(file);
        return file.add(rest).toByteArray();
    }
}
