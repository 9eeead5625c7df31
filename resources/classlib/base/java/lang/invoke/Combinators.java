package java.lang.invoke;

import java.lang.reflect.Reflection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes method handles out of others, for MethodHandles. */
final class Combinators {
    private Combinators() {}

    private static void require(boolean fits, MethodHandle first, MethodHandle second) {
        if (!fits) throw new IllegalArgumentException("types do not match: " + first.type() + ", " + second.type());
    }

    /** Whether the parameters of one type begin with all those of another. */
    private static boolean startsWith(MethodType whole, MethodType start) {
        return start.parameterCount() <= whole.parameterCount()
                && whole.parameterList().subList(0, start.parameterCount()).equals(start.parameterList());
    }

    private static Object callWithFirst(MethodHandle handle, Object[] arguments) throws Throwable {
        return handle.call(Arrays.copyOf(arguments, handle.type().parameterCount()));
    }

    private static Object[] prepend(Object first, Object[] rest) {
        Object[] all = new Object[rest.length + 1];
        all[0] = first;
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }

    static MethodHandle drop(MethodHandle handle, int index, Class<?>[] types) {
        int count = types.length;
        return new MethodHandle(handle.type().insertParameterTypes(index, types), arguments -> {
            Object[] kept = Arrays.copyOf(arguments, arguments.length - count);
            System.arraycopy(arguments, index + count, kept, index, kept.length - index);
            return handle.call(kept);
        });
    }

    static MethodHandle filterArguments(MethodHandle handle, int index, MethodHandle[] filters) {
        MethodType type = handle.type();
        for (int i = 0; i < filters.length; i++) {
            if (filters[i] == null) continue;
            MethodType filter = filters[i].type();
            require(filter.parameterCount() == 1 && index + i < type.parameterCount()
                            && filter.returnType() == type.parameterType(index + i),
                    handle, filters[i]);
            type = type.changeParameterType(index + i, filter.parameterType(0));
        }
        return new MethodHandle(type, arguments -> {
            Object[] filtered = arguments.clone();
            for (int i = 0; i < filters.length; i++) {
                if (filters[i] != null) filtered[index + i] = filters[i].call(new Object[] {arguments[index + i]});
            }
            return handle.call(filtered);
        });
    }

    static MethodHandle filterResult(MethodHandle handle, MethodHandle filter) {
        Class<?> result = handle.type().returnType();
        require(filter.type().parameterList().equals(result == void.class ? List.of() : List.of(result)), handle,
                filter);
        return new MethodHandle(handle.type().changeReturnType(filter.type().returnType()),
                arguments -> callWithFirst(filter, new Object[] {handle.call(arguments)}));
    }

    static MethodHandle fold(MethodHandle handle, MethodHandle combiner) {
        Class<?> result = combiner.type().returnType();
        boolean adds = result != void.class;
        require(startsWith(handle.type(), adds ? combiner.type().insertParameterTypes(0, result) : combiner.type()),
                handle, combiner);
        return new MethodHandle(handle.type().dropParameterTypes(0, adds ? 1 : 0), arguments -> {
            Object combined = callWithFirst(combiner, arguments);
            return handle.call(adds ? prepend(combined, arguments) : arguments);
        });
    }

    static MethodHandle collect(MethodHandle handle, int index, MethodHandle filter) {
        Class<?> result = filter.type().returnType();
        int replaced = result == void.class ? 0 : 1;
        require(index >= 0 && index + replaced <= handle.type().parameterCount()
                        && (replaced == 0 || handle.type().parameterType(index) == result),
                handle, filter);
        MethodType rest = handle.type().dropParameterTypes(index, index + replaced);
        return new MethodHandle(rest.insertParameterTypes(index, filter.type().parameterList()), arguments -> {
            List<Object> all = new ArrayList<>(Arrays.asList(arguments));
            List<Object> taken = all.subList(index, index + filter.type().parameterCount());
            Object collected = filter.call(taken.toArray());
            taken.clear();
            if (replaced == 1) all.add(index, collected);
            return handle.call(all.toArray());
        });
    }

    static MethodHandle tryFinally(MethodHandle handle, MethodHandle cleanup) {
        Class<?> result = handle.type().returnType();
        boolean gives = result != void.class;
        MethodType type = cleanup.type();
        require(type.parameterCount() > (gives ? 1 : 0) && Throwable.class.isAssignableFrom(type.parameterType(0))
                        && type.returnType() == result
                        && startsWith(gives ? handle.type().insertParameterTypes(0, result) : handle.type(),
                                type.dropParameterTypes(0, 1)),
                handle, cleanup);
        return new MethodHandle(handle.type(), arguments -> {
            Object value = Reflection.zeroOf(result);
            Throwable thrown = null;
            try {
                value = handle.call(arguments);
            } catch (Throwable failure) {
                thrown = failure;
            }
            Object[] rest = gives ? prepend(value, arguments) : arguments;
            value = callWithFirst(cleanup, prepend(type.parameterType(0).cast(thrown), rest));
            if (thrown != null) throw thrown;
            return value;
        });
    }

    static MethodHandle permute(MethodHandle handle, MethodType type, int[] order) {
        Class<?>[] picked = Arrays.stream(order).mapToObj(type::parameterType).toArray(Class<?>[]::new);
        if (!handle.type().equals(MethodType.methodType(type.returnType(), picked)))
            throw new IllegalArgumentException("bad reorder array: " + Arrays.toString(order));
        return new MethodHandle(
                type, arguments -> handle.call(Arrays.stream(order).mapToObj(i -> arguments[i]).toArray()));
    }

    static MethodHandle guard(MethodHandle test, MethodHandle handle, MethodHandle fallback) {
        require(handle.type().equals(fallback.type()), handle, fallback);
        require(test.type().returnType() == boolean.class && startsWith(handle.type(), test.type()), handle, test);
        return new MethodHandle(handle.type(),
                arguments -> ((Boolean) callWithFirst(test, arguments) ? handle : fallback).call(arguments));
    }

    static MethodHandle catching(MethodHandle handle, Class<? extends Throwable> caught, MethodHandle handler) {
        MethodType type = handler.type();
        require(type.parameterCount() > 0 && type.parameterType(0).isAssignableFrom(caught)
                        && type.returnType() == handle.type().returnType()
                        && startsWith(handle.type(), type.dropParameterTypes(0, 1)),
                handle, handler);
        return new MethodHandle(handle.type(), arguments -> {
            try {
                return handle.call(arguments);
            } catch (Throwable thrown) {
                if (!caught.isInstance(thrown)) throw thrown;
                return callWithFirst(handler, prepend(thrown, arguments));
            }
        });
    }
}
