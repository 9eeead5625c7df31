package java.lang.reflect;

import jvmlab.vm.Checks;
import jvmlab.vm.Classes;
import jvmlab.vm.Descriptors;
import jvmlab.vm.Members;
import jvmlab.vm.Traits;

/** A method of a class. */
public final class Method extends Executable {
    private final Class<?> returnType;

    Method(Class<?> owner, int index) {
        super(owner, index);
        returnType = Descriptors.returnType(descriptor(), owner);
    }

    @Override
    public String getName() {
        return name;
    }

    public Class<?> getReturnType() { return returnType; }

    public Type getGenericReturnType() {
        Type[] types = Signature.of(this).types();
        return types[types.length - 1];
    }

    public boolean isBridge() { return (modifiers & Modifier.BRIDGE) != 0; }

    public boolean isDefault() {
        return owner.isInterface() && (modifiers & (Modifier.ABSTRACT | Modifier.STATIC | Modifier.PRIVATE)) == 0;
    }

    public Object getDefaultValue() { return Annotations.defaultOf(this); }

    public Object invoke(Object receiver, Object... arguments)
            throws IllegalAccessException, InvocationTargetException {
        checkAccess(Classes.caller());
        return call(true, receiver, arguments);
    }

    /** Without dispatch it runs this very method, as a call through super does. */
    Object call(boolean dispatch, Object receiver, Object[] arguments) throws InvocationTargetException {
        if (Modifier.isStatic(modifiers)) {
            Classes.initialize(owner);
        } else if (!owner.isInstance(Checks.notNull(receiver))) {
            throw new IllegalArgumentException(
                    Traits.message("library.wrongReceiverMessage", receiver.getClass().getName(), owner.getName()));
        }
        Object[] converted = convert(arguments);
        try {
            if (!returnType.isPrimitive()) return Members.invokeReference(owner, index, dispatch, receiver, converted);
            if (returnType == long.class) return Members.invokeLong(owner, index, dispatch, receiver, converted);
            if (returnType == float.class) return Members.invokeFloat(owner, index, dispatch, receiver, converted);
            if (returnType == double.class) return Members.invokeDouble(owner, index, dispatch, receiver, converted);
            if (returnType != void.class)
                return Boxes.box(returnType, Members.invokeInt(owner, index, dispatch, receiver, converted));
            Members.invokeVoid(owner, index, dispatch, receiver, converted);
            return null;
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    @Override
    public String toString() {
        return describe(
                (isDefault() ? "default " : "") + returnType.getTypeName() + ' ' + owner.getTypeName() + '.' + name);
    }
}
