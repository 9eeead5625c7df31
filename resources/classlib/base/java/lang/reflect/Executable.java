package java.lang.reflect;

import jvmlab.vm.Descriptors;
import jvmlab.vm.Members;
import jvmlab.vm.Traits;

/** What methods and constructors share: parameters, and the call. */
public abstract class Executable extends AccessibleObject implements Member {
    final Class<?>[] parameterTypes;

    Executable(Class<?> owner, int index) {
        super(owner, Members.METHOD, index);
        parameterTypes = Descriptors.parameterTypes(descriptor(), owner);
    }

    @Override
    public Class<?> getDeclaringClass() {
        return owner;
    }

    @Override
    public int getModifiers() {
        return modifiers;
    }

    public Class<?>[] getParameterTypes() { return parameterTypes.clone(); }

    public int getParameterCount() { return parameterTypes.length; }

    public boolean isVarArgs() { return (modifiers & Modifier.VARARGS) != 0; }

    public Class<?>[] getExceptionTypes() {
        Class<?>[] types = Members.classList(owner, kind, index, "Exceptions");
        return types == null ? new Class<?>[ 0 ] : types;
    }

    final boolean takes(Class<?>[] types) {
        if ((types == null ? 0 : types.length) != parameterTypes.length) return false;
        for (int i = 0; i < parameterTypes.length; i++) {
            if (types[i] != parameterTypes[i]) return false;
        }
        return true;
    }

    /** The arguments, each widened to its parameter's type. */
    final Object[] convert(Object[] arguments) {
        int count = arguments == null ? 0 : arguments.length;
        if (count != parameterTypes.length)
            throw new IllegalArgumentException(
                    Traits.message("library.argumentCountMessage", count, parameterTypes.length));
        Object[] converted = new Object[count];
        for (int i = 0; i < count; i++) converted[i] = Boxes.widen(parameterTypes[i], arguments[i]);
        return converted;
    }

    final String describe(String head) {
        Class<?>[] exceptions = getExceptionTypes();
        String keywords = Modifier.prefix(modifiers & ~(Modifier.BRIDGE | Modifier.VARARGS));
        return keywords + head + '(' + typeNames(parameterTypes) + ')'
                + (exceptions.length == 0 ? "" : " throws " + typeNames(exceptions));
    }

    private static String typeNames(Class<?>[] types) {
        StringBuilder names = new StringBuilder();
        for (Class<?> type : types) names.append(names.length() == 0 ? "" : ",").append(type.getTypeName());
        return names.toString();
    }
}
