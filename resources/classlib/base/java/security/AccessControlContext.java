package java.security;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The protection domains of some frames. It keeps them, and so their class loaders, alive. */
public final class AccessControlContext {
    /** The one that was given to the current thread's innermost doPrivileged that had one. */
    static final ThreadLocal<AccessControlContext> GIVEN = new ThreadLocal<>();

    final ProtectionDomain[] domains;

    public AccessControlContext(ProtectionDomain[] domains) { this.domains = domains.clone(); }

    /** AccessController knows by this frame that the context was given. */
    <T> T run(PrivilegedExceptionAction<T> action) throws Exception {
        AccessControlContext outer = GIVEN.get();
        GIVEN.set(this);
        try {
            return action.run();
        } finally {
            GIVEN.set(outer);
        }
    }

    public void checkPermission(Permission permission) throws AccessControlException {
        if (LangAccess.lacksSecurityManagers())
            throw new AccessControlException("checking permissions is not supported");
        for (ProtectionDomain domain : domains) {
            if (!domain.implies(permission))
                throw new AccessControlException("access denied " + permission, permission);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AccessControlContext && asSet().equals(((AccessControlContext) other).asSet());
    }

    @Override
    public int hashCode() {
        return asSet().hashCode();
    }

    private Set<ProtectionDomain> asSet() { return new HashSet<>(Arrays.asList(domains)); }
}
