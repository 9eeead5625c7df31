package java.lang.invoke;

import jvmlab.vm.Checks;

/** What a bootstrap method returns. For javac's own, jvmlab writes an ordinary class for each site in its place. */
public abstract class CallSite {
    volatile MethodHandle target;

    CallSite(MethodHandle target) { this.target = Checks.notNull(target); }

    CallSite(MethodType type) {
        this(new MethodHandle(type, arguments -> { throw new IllegalStateException("uninitialized call site"); }));
    }

    final void retarget(MethodHandle newTarget) {
        if (!newTarget.type().equals(type()))
            throw new WrongMethodTypeException(newTarget + " should be of type " + type());
        target = newTarget;
    }

    /** Calls whatever the target is by then. */
    final MethodHandle follower() { return new MethodHandle(type(), arguments -> target.call(arguments)); }

    public MethodType type() { return target.type(); }

    public abstract MethodHandle getTarget();

    public abstract void setTarget(MethodHandle newTarget);

    public abstract MethodHandle dynamicInvoker();
}
