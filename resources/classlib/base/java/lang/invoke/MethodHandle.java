package java.lang.invoke;

import java.lang.ref.SoftReference;
import java.lang.reflect.Array;
import java.lang.reflect.Reflection;
import java.util.Arrays;
import java.util.Collections;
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
    private boolean collectsVarargs;
    /** The last result of asType, and so the classes of its type. */
    private MethodHandle asTypeCache;
    /** Where a later JDK keeps it instead, if a loader of the program's defined one of those. */
    private SoftReference<MethodHandle> asTypeSoftCache;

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

    Object invokeAtSite(String name, String descriptor, Class<?> caller, Object[] arguments) throws Throwable {
        MethodType wanted = Descriptors.methodType(descriptor, caller);
        return (name.equals("invokeExact") ? exactly(wanted) : asType(wanted)).target.call(arguments);
    }

    MethodHandle exactly(MethodType wanted) {
        if (wanted.equals(type)) return this;
        throw new WrongMethodTypeException(Traits.message("library.wrongMethodTypeMessage", type, wanted));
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
        if (asTypeCache != null && asTypeCache.type.equals(wanted)) return asTypeCache;
        MethodHandle adapted = asTypeSoftCache == null ? null : asTypeSoftCache.get();
        if (adapted != null && adapted.type.equals(wanted)) return adapted;
        adapted = adaptedTo(wanted);
        if (Traits.isOn("retention.handlesCacheSoftly") && mayBeUnloaded(wanted)) {
            asTypeSoftCache = new SoftReference<>(adapted);
        } else {
            asTypeCache = adapted;
        }
        return adapted;
    }

    private static boolean mayBeUnloaded(MethodType type) {
        for (int i = -1; i < type.parameterCount(); i++) {
            ClassLoader loader = (i < 0 ? type.returnType() : type.parameterType(i)).getClassLoader();
            if (loader != null && loader != ClassLoader.getSystemClassLoader()) return true;
        }
        return false;
    }

    private MethodHandle adaptedTo(MethodType wanted) {
        int last = type.parameterCount() - 1;
        boolean givesArray = collectsVarargs && wanted.parameterCount() == last + 1
                && type.parameterType(last).isAssignableFrom(wanted.parameterType(last));
        if (collectsVarargs && !givesArray && wanted.parameterCount() >= last)
            return asCollector(type.parameterType(last), wanted.parameterCount() - last).asType(wanted);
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

    public boolean isVarargsCollector() { return collectsVarargs; }

    public MethodHandle asFixedArity() { return collectsVarargs ? new MethodHandle(type, target) : this; }

    public MethodHandle asVarargsCollector(Class<?> arrayType) {
        if (!arrayType.isArray() || type.parameterCount() == 0) throw new IllegalArgumentException("not an array type");
        MethodHandle fixed = asFixedArity().asType(type.changeParameterType(type.parameterCount() - 1, arrayType));
        MethodHandle collector = new MethodHandle(fixed.type, fixed.target);
        collector.collectsVarargs = true;
        return collector;
    }

    /** Takes the elements of the last parameter one by one. */
    public MethodHandle asCollector(Class<?> arrayType, int count) {
        int last = type.parameterCount() - 1;
        MethodHandle whole = asFixedArity().asType(type.changeParameterType(last, arrayType));
        List<Class<?>> elements = Collections.nCopies(count, arrayType.getComponentType());
        return new MethodHandle(type.dropParameterTypes(last, last + 1).appendParameterTypes(elements), arguments -> {
            Object[] all = Arrays.copyOf(arguments, last + 1);
            all[last] = Array.newInstance(arrayType.getComponentType(), count);
            for (int i = 0; i < count; i++) Array.set(all[last], i, arguments[last + i]);
            return whole.call(all);
        });
    }

    /** Takes the last parameters as one array. */
    public MethodHandle asSpreader(Class<?> arrayType, int count) {
        int first = type.parameterCount() - count;
        if (first < 0 || !arrayType.isArray()) throw new IllegalArgumentException("bad spread array length");
        MethodType leading = type.dropParameterTypes(first, first + count);
        MethodHandle spread =
                asType(leading.appendParameterTypes(Collections.nCopies(count, arrayType.getComponentType())));
        return new MethodHandle(leading.appendParameterTypes(arrayType), arguments -> {
            Object array = arguments[first];
            if ((array == null ? 0 : Array.getLength(array)) != count)
                throw new IllegalArgumentException("array is not of length " + count);
            Object[] all = Arrays.copyOf(arguments, first + count);
            for (int i = 0; i < count; i++) all[first + i] = Array.get(array, i);
            return spread.call(all);
        });
    }

    Object call(Object[] arguments) throws Throwable { return target.call(arguments); }

    @Override
    public String toString() {
        return "MethodHandle" + type;
    }
}
