package java.lang.invoke;

/**
 * The bootstrap methods of lambdas. They are here for the compiler: jvmlab knows them by name, and never calls them.
 */
public final class LambdaMetafactory {
    private LambdaMetafactory() {}

    public static native CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factoryType,
            MethodType interfaceType, MethodHandle implementation, MethodType dynamicType);

    public static native CallSite altMetafactory(
            MethodHandles.Lookup caller, String name, MethodType factoryType, Object... arguments);
}
