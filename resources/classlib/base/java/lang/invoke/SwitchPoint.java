package java.lang.invoke;

/** Turns the handles that it guards over to their fallbacks, once and for good. */
public class SwitchPoint {
    private volatile boolean invalid;

    public SwitchPoint() {}

    public boolean hasBeenInvalidated() { return invalid; }

    public MethodHandle guardWithTest(MethodHandle handle, MethodHandle fallback) {
        MethodHandle isValid = new MethodHandle(MethodType.methodType(boolean.class), none -> !invalid);
        return Combinators.guard(isValid, handle, fallback);
    }

    public static void invalidateAll(SwitchPoint[] points) {
        for (SwitchPoint point : points) point.invalid = true;
    }
}
