package java.lang.invoke;

import jvmlab.vm.Checks;

/** A call site whose target can be replaced by another of the same type. */
public class MutableCallSite extends CallSite {
    public MutableCallSite(MethodHandle target) { super(target); }

    public MutableCallSite(MethodType type) { super(type); }

    public final MethodHandle getTarget() { return target; }

    public void setTarget(MethodHandle newTarget) { retarget(newTarget); }

    public final MethodHandle dynamicInvoker() { return follower(); }

    /** Every thread sees a new target at once here. */
    public static void syncAll(MutableCallSite[] sites) {
        for (MutableCallSite site : sites) Checks.notNull(site);
    }
}
