package java.security;

import java.lang.reflect.Reflection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import jvmlab.vm.Classes;
import jvmlab.vm.Sandbox;

/** Checks a permission against every caller, down to the latest that took the responsibility by doPrivileged. */
public final class AccessController {
    private AccessController() {}

    public static <T> T doPrivileged(PrivilegedAction<T> action) { return action.run(); }

    public static <T> T doPrivileged(PrivilegedAction<T> action, AccessControlContext context) {
        if (context == null || Sandbox.manager == null) return action.run();
        try {
            return context.run(action::run);
        } catch (Exception unchecked) {
            Reflection.<RuntimeException>throwUnchecked(unchecked);
            return null;
        }
    }

    public static <T> T doPrivileged(PrivilegedExceptionAction<T> action) throws PrivilegedActionException {
        return doPrivileged(action, null);
    }

    public static <T> T doPrivileged(PrivilegedExceptionAction<T> action, AccessControlContext context)
            throws PrivilegedActionException {
        try {
            return context == null || Sandbox.manager == null ? action.run() : context.run(action);
        } catch (RuntimeException unchecked) {
            throw unchecked;
        } catch (Exception checked) {
            throw new PrivilegedActionException(checked);
        }
    }

    /** The domains of the frames down to the caller of the latest doPrivileged, or else to the thread's makers. */
    public static AccessControlContext getContext() {
        Set<ProtectionDomain> domains = new LinkedHashSet<>();
        Class<?>[] owners = Classes.frameOwners();
        int at = 0;
        while (at < owners.length && owners[at] == AccessController.class) at++;
        for (; at < owners.length && owners[at] != AccessController.class; at++) add(owners[at], domains);
        if (at < owners.length) {
            if (owners[at - 1] == AccessControlContext.class)
                Collections.addAll(domains, AccessControlContext.GIVEN.get().domains);
            while (at < owners.length - 1 && owners[at] == AccessController.class) at++;
            add(owners[at], domains);
        } else if (Sandbox.manager != null && LangAccess.threadCreators() != null) {
            for (Class<?> creator : LangAccess.threadCreators()) add(creator, domains);
        }
        return new AccessControlContext(domains.toArray(new ProtectionDomain[0]));
    }

    private static void add(Class<?> owner, Set<ProtectionDomain> domains) {
        if (!Classes.isOfLibrary(owner)) domains.add(owner.getProtectionDomain());
    }

    public static void checkPermission(Permission permission) throws AccessControlException {
        getContext().checkPermission(permission);
    }
}
