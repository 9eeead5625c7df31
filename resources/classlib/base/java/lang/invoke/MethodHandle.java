package java.lang.invoke;

import java.lang.reflect.Reflection;
import java.util.Arrays;
import java.util.List;
import jvmlab.vm.Descriptors;
import jvmlab.vm.Traits;

/**
 * A typed reference to a method, a constructor or a field. Access is checked when it is made, and not when it is
 * called.
 */
public final class MethodHandle {
    private final MethodType type;
    private final Target target;

    /** Takes arguments of exactly the handle's types, with the primitive ones boxed. */
    interface Target {
        Object call(Object[] arguments) throws Throwable;
    }

    MethodHandle(MethodType type, Target target) {
        this.type = type;
        this.target = target;
    }

    // The compiler gives each call of these two a descriptor of its own, and the VM links it to invokeAtSite.
    public final native Object invokeExact(Object... arguments) throws Throwable;

    public final native Object invoke(Object... arguments) throws Throwable;

    Object invokeAtSite(boolean exact, String descriptor, Class<?> caller, Object[] arguments) throws Throwable {
        MethodType wanted = MethodType.methodType(
                Descriptors.returnType(descriptor, caller), Descriptors.parameterTypes(descriptor, caller));
        if (exact && !wanted.equals(type))
            throw new WrongMethodTypeException(Traits.message("library.wrongMethodTypeMessage", type, wanted));
        return asType(wanted).target.call(arguments);
    }

    public Object invokeWithArguments(Object... arguments) throws Throwable {
        Class<?>[] objects = new Class<?>[ arguments == null ? 0 : arguments.length ];
        Arrays.fill(objects, Object.class);
        return asType(MethodType.methodType(Object.class, objects))
                .target.call(arguments == null ? new Object[0] : arguments);
    }

    public Object invokeWithArguments(List<?> arguments) throws Throwable {
        return invokeWithArguments(arguments.toArray());
    }

    public MethodType type() { return type; }

    public MethodHandle bindTo(Object receiver) {
        if (type.parameterCount() == 0 || type.parameterType(0).isPrimitive())
            throw new IllegalArgumentException("no leading reference parameter");
        return MethodHandles.insertArguments(this, 0, receiver);
    }

    public MethodHandle asType(MethodType wanted) {
        if (wanted.equals(type)) return this;
        boolean possible = wanted.parameterCount() == type.parameterCount()
                && Reflection.mayConvert(type.returnType(), wanted.returnType());
        for (int i = 0; possible && i < type.parameterCount(); i++)
            possible = Reflection.mayConvert(wanted.parameterType(i), type.parameterType(i));
        if (!possible) throw new WrongMethodTypeException("cannot convert " + this + " to " + wanted);
        return new MethodHandle(wanted, arguments -> {
            Object[] converted = new Object[arguments.length];
            for (int i = 0; i < converted.length; i++)
                converted[i] = Reflection.convert(arguments[i], type.parameterType(i));
            Object result = target.call(converted);
            return type.returnType() == void.class ? Reflection.zeroOf(wanted.returnType())
                                                   : Reflection.convert(result, wanted.returnType());
        });
    }

    Object call(Object[] arguments) throws Throwable { return target.call(arguments); }

    @Override
    public String toString() {
        return "MethodHandle" + type;
    }
}
