package java.lang.invoke;

import java.io.Serializable;
import java.lang.reflect.Reflection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import jvmlab.vm.Checks;
import jvmlab.vm.Descriptors;

/** The result and the parameters of a method handle: a method's descriptor, as an object. */
public final class MethodType implements TypeDescriptor, Serializable {
    private final Class<?> result;
    private final Class<?>[] parameters;

    private MethodType(Class<?> result, Class<?>[] parameters) {
        this.result = Checks.notNull(result);
        this.parameters = parameters;
    }

    public static MethodType methodType(Class<?> result) { return new MethodType(result, new Class<?>[ 0 ]); }

    public static MethodType methodType(Class<?> result, Class<?> parameter) {
        return new MethodType(result, new Class<?>[] {parameter});
    }

    public static MethodType methodType(Class<?> result, Class<?>[] parameters) {
        return new MethodType(result, parameters.clone());
    }

    public static MethodType methodType(Class<?> result, Class<?> first, Class<?>... more) {
        return methodType(result, more).insertParameterTypes(0, first);
    }

    public static MethodType methodType(Class<?> result, List<Class<?>> parameters) {
        return new MethodType(result, parameters.toArray(new Class<?>[ 0 ]));
    }

    public static MethodType methodType(Class<?> result, MethodType parameters) {
        return parameters.changeReturnType(result);
    }

    public static MethodType genericMethodType(int count) {
        return methodType(Object.class, Collections.<Class<?>>nCopies(count, Object.class));
    }

    public static MethodType genericMethodType(int count, boolean endsWithArray) {
        return endsWithArray ? genericMethodType(count).appendParameterTypes(Object[].class) : genericMethodType(count);
    }

    public static MethodType fromMethodDescriptorString(String descriptor, ClassLoader loader) {
        if (!descriptor.matches("\\((\\[*([ZBCSIJFD]|L[^;]+;))*\\)(V|\\[*([ZBCSIJFD]|L[^;]+;))"))
            throw new IllegalArgumentException("not a method descriptor: " + descriptor);
        List<Class<?>> types = new ArrayList<>();
        String all = descriptor.replace(")", "");
        for (int at = 1; at < all.length(); at = Descriptors.endOfType(all, at)) {
            String name = '[' + all.substring(at, Descriptors.endOfType(all, at)).replace('/', '.');
            try {
                ClassLoader finder = loader == null ? ClassLoader.getSystemClassLoader() : loader;
                types.add(name.equals("[V") ? void.class : Class.forName(name, false, finder).getComponentType());
            } catch (ClassNotFoundException missing) {
                throw new TypeNotPresentException(name.replaceAll("^\\[+L|;$", ""), missing);
            }
        }
        return methodType(types.remove(types.size() - 1), types);
    }

    public MethodType changeParameterType(int index, Class<?> type) {
        return dropParameterTypes(index, index + 1).insertParameterTypes(index, type);
    }

    public MethodType appendParameterTypes(Class<?>... types) { return insertParameterTypes(parameters.length, types); }

    public MethodType appendParameterTypes(List<Class<?>> types) {
        return insertParameterTypes(parameters.length, types);
    }

    public MethodType insertParameterTypes(int index, List<Class<?>> types) {
        return insertParameterTypes(index, types.toArray(new Class<?>[ 0 ]));
    }

    private MethodType map(UnaryOperator<Class<?>> change) {
        return new MethodType(change.apply(result), Arrays.stream(parameters).map(change).toArray(Class<?>[]::new));
    }

    public MethodType generic() { return genericMethodType(parameters.length); }

    public MethodType erase() { return map(type -> type.isPrimitive() ? type : Object.class); }

    public MethodType wrap() {
        return map(type
                -> type == void.class        ? Void.class
                        : type.isPrimitive() ? Reflection.zeroOf(type).getClass()
                                             : type);
    }

    public MethodType unwrap() { return map(MethodType::unwrapped); }

    static Class<?> unwrapped(Class<?> type) {
        for (char each : "ZBCSIJFD".toCharArray()) {
            if (Reflection.zeroOf(LangAccess.primitive(each)).getClass() == type) return LangAccess.primitive(each);
        }
        return type == Void.class ? void.class : type;
    }

    public boolean hasPrimitives() { return !equals(wrap()); }

    public boolean hasWrappers() { return !equals(unwrap()); }

    public Class<?> lastParameterType() {
        return parameters.length == 0 ? void.class : parameters[parameters.length - 1];
    }

    public String descriptorString() { return toMethodDescriptorString(); }

    public Class<?> returnType() { return result; }

    public int parameterCount() { return parameters.length; }

    public Class<?> parameterType(int index) { return parameters[index]; }

    public Class<?>[] parameterArray() { return parameters.clone(); }

    public List<Class<?>> parameterList() { return List.of(parameters); }

    public MethodType changeReturnType(Class<?> type) { return new MethodType(type, parameters); }

    public MethodType insertParameterTypes(int index, Class<?>... types) {
        List<Class<?>> all = new ArrayList<>(parameterList());
        all.addAll(index, List.of(types));
        return new MethodType(result, all.toArray(new Class<?>[ 0 ]));
    }

    public MethodType dropParameterTypes(int begin, int end) {
        List<Class<?>> all = new ArrayList<>(parameterList());
        all.subList(begin, end).clear();
        return new MethodType(result, all.toArray(new Class<?>[ 0 ]));
    }

    public String toMethodDescriptorString() {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : parameters) text.append(parameter.descriptorString());
        return text.append(')').append(result.descriptorString()).toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MethodType && ((MethodType) other).result == result
                && Arrays.equals(((MethodType) other).parameters, parameters);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(parameters) + result.hashCode();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : parameters)
            text.append(text.length() == 1 ? "" : ",").append(parameter.getSimpleName());
        return text.append(')').append(result.getSimpleName()).toString();
    }
}
