package java.lang.reflect;

import java.lang.annotation.Annotation;
import jvmlab.vm.Accessor;
import jvmlab.vm.Copies;
import jvmlab.vm.Descriptors;
import jvmlab.vm.Members;
import jvmlab.vm.Traits;

/** What methods and constructors share: parameters, and the call. */
public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {
    final Class<?>[] parameterTypes;
    private Inflation inflation;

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

    @Override
    public TypeVariable<?>[] getTypeParameters() {
        return Signature.of(this).variables();
    }

    public Type[] getGenericParameterTypes() {
        Type[] types = Signature.of(this).types();
        return Copies.resized(types, types.length - 1);
    }

    public Parameter[] getParameters() {
        Parameter[] parameters = new Parameter[parameterTypes.length];
        for (int i = 0; i < parameters.length; i++) parameters[i] = new Parameter(this, i);
        return parameters;
    }

    public Annotation[][] getParameterAnnotations() { return Annotations.ofParameters(this); }

    public boolean isVarArgs() { return (modifiers & Modifier.VARARGS) != 0; }

    public Class<?>[] getExceptionTypes() {
        Class<?>[] types = Members.classList(owner, kind, index, "Exceptions");
        return types == null ? new Class<?>[ 0 ] : types;
    }

    public Type[] getGenericExceptionTypes() {
        Type[] generic = Signature.of(this).exceptions();
        return generic.length > 0 ? generic : getExceptionTypes();
    }

    public String toGenericString() {
        String keywords = Modifier.prefix(modifiers & ~(Modifier.BRIDGE | Modifier.VARARGS));
        String variables = Signature.of(this).variablesText();
        String head = owner.getTypeName();
        if (this instanceof Method) {
            if (((Method) this).isDefault()) keywords += "default ";
            head = ((Method) this).getGenericReturnType().getTypeName() + ' ' + head + '.' + name;
        }
        String parameters = GenericTypes.join(getGenericParameterTypes(), ",");
        if (isVarArgs()) parameters = parameters.substring(0, parameters.length() - "[]".length()) + "...";
        Type[] exceptions = getGenericExceptionTypes();
        return keywords + (variables.isEmpty() ? "" : variables + ' ') + head + '(' + parameters + ')'
                + (exceptions.length == 0 ? "" : " throws " + GenericTypes.join(exceptions, ","));
    }

    final boolean takes(Class<?>[] types) {
        if ((types == null ? 0 : types.length) != parameterTypes.length) return false;
        for (int i = 0; i < parameterTypes.length; i++) {
            if (types[i] != parameterTypes[i]) return false;
        }
        return true;
    }

    /** The generated class that makes this call, or null. */
    final Accessor accessorForCall(Class<?> returnType) {
        if (index < 0) throw new NoSuchMethodError(this + " is missing from jvmlab's class library");
        if (!Inflation.HAPPENS) return null;
        if (inflation == null) inflation = Inflation.of(this);
        return inflation.accessorFor(this, returnType);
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
        return keywords + head + '(' + GenericTypes.join(parameterTypes, ",") + ')'
                + (exceptions.length == 0 ? "" : " throws " + GenericTypes.join(exceptions, ","));
    }
}
