package java.lang.runtime;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** The bootstrap methods of pattern switches. They are here for the compiler: jvmlab knows them by name. */
public final class SwitchBootstraps {
    private SwitchBootstraps() {}

    public static native CallSite typeSwitch(
            MethodHandles.Lookup caller, String name, MethodType type, Object... labels);

    public static native CallSite enumSwitch(
            MethodHandles.Lookup caller, String name, MethodType type, Object... labels);
}
