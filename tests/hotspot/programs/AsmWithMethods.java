import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.Label;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/** Writes a class with a constant and a loop by ASM, and runs it. */
public class AsmWithMethods extends ClassLoader implements Opcodes {
    public static void main(String[] args) throws ReflectiveOperationException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V1_5, ACC_PUBLIC, "Countdown", null, "java/lang/Object", null);
        writer.visitField(ACC_PUBLIC | ACC_STATIC | ACC_FINAL, "START", "I", null, 3).visitEnd();
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "()V", null, null);
        Label again = new Label();
        code.visitCode();
        code.visitFieldInsn(GETSTATIC, "Countdown", "START", "I");
        code.visitVarInsn(ISTORE, 0);
        code.visitLabel(again);
        code.visitFieldInsn(GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;");
        code.visitLdcInsn("tick");
        code.visitMethodInsn(INVOKEVIRTUAL, "java/io/PrintStream", "println", "(Ljava/lang/String;)V", false);
        code.visitIincInsn(0, -1);
        code.visitVarInsn(ILOAD, 0);
        code.visitJumpInsn(IFGT, again);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
        code.visitEnd();
        byte[] bytes = writer.toByteArray();
        System.out.println(bytes.length + " bytes");
        new AsmWithMethods().defineClass("Countdown", bytes, 0, bytes.length).getMethod("run").invoke(null);
    }
}
