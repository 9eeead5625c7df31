package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.nio.ByteBuffer;
import jvmlab.vm.Members;

/** A parameter of a method or a constructor. It has its name only if the class was compiled with -parameters. */
public final class Parameter implements AnnotatedElement {
    private static final int MANDATED = 0x8000;

    private final Executable executable;
    private final int position;

    Parameter(Executable executable, int position) {
        this.executable = executable;
        this.position = position;
    }

    private int nameConstant() { return recorded(0); }

    /** Its name's constant or its flags; 0 if the class file has neither. */
    private int recorded(int offset) {
        byte[] names = Members.attribute(executable.owner, Members.METHOD, executable.index, "MethodParameters");
        return names == null ? 0 : ByteBuffer.wrap(names).getChar(1 + 4 * position + offset);
    }

    public boolean isNamePresent() { return nameConstant() != 0; }

    public String getName() {
        return isNamePresent() ? Members.textConstant(executable.owner, nameConstant()) : "arg" + position;
    }

    public int getModifiers() { return recorded(2); }

    public boolean isImplicit() { return (getModifiers() & MANDATED) != 0; }

    public boolean isSynthetic() { return (getModifiers() & Modifier.SYNTHETIC) != 0; }

    public boolean isVarArgs() { return executable.isVarArgs() && position == executable.parameterTypes.length - 1; }

    public Class<?> getType() { return executable.parameterTypes[position]; }

    public Type getParameterizedType() {
        Type[] generic = executable.getGenericParameterTypes();
        return generic.length == executable.parameterTypes.length ? generic[position] : getType();
    }

    public Executable getDeclaringExecutable() { return executable; }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return executable.getParameterAnnotations()[position];
    }

    @Override
    public String toString() {
        String type = getParameterizedType().getTypeName();
        if (isVarArgs()) type = type.substring(0, type.length() - "[]".length()) + "...";
        return (Modifier.isFinal(getModifiers()) ? "final " : "") + type + ' ' + getName();
    }
}
