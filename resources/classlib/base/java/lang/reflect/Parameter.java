package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.nio.ByteBuffer;
import jvmlab.vm.Members;

/** A parameter of a method or a constructor. It has its name only if the class was compiled with -parameters. */
public final class Parameter implements AnnotatedElement {
    private final Executable executable;
    private final int position;

    Parameter(Executable executable, int position) {
        this.executable = executable;
        this.position = position;
    }

    private int nameConstant() {
        byte[] names = Members.attribute(executable.owner, Members.METHOD, executable.index, "MethodParameters");
        return names == null ? 0 : ByteBuffer.wrap(names).getChar(1 + 4 * position);
    }

    public boolean isNamePresent() { return nameConstant() != 0; }

    public String getName() {
        return isNamePresent() ? Members.textConstant(executable.owner, nameConstant()) : "arg" + position;
    }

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
        return getParameterizedType().getTypeName() + ' ' + getName();
    }
}
