package java.lang.invoke;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.Checks;

/** The result and the parameters of a method handle: a method's descriptor, as an object. */
public final class MethodType implements TypeDescriptor {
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
