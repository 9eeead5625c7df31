package java.security;

import jvmlab.security.PolicyFiles;
import jvmlab.vm.Sandbox;

/** Says what the code from each place may do, beyond what its loader has granted. */
public abstract class Policy {
    /** Null until it is asked for. */
    private static Policy current;

    public Policy() {}

    static synchronized Policy current() {
        if (current == null) current = new PolicyFiles();
        return current;
    }

    public static Policy getPolicy() {
        if (Sandbox.manager != null) Sandbox.manager.checkPermission(new SecurityPermission("getPolicy"));
        return current();
    }

    public static void setPolicy(Policy policy) {
        if (LangAccess.lacksSecurityManagers())
            throw new UnsupportedOperationException("Setting a system-wide Policy object is not supported");
        if (Sandbox.manager != null) Sandbox.manager.checkPermission(new SecurityPermission("setPolicy"));
        current = policy;
    }

    public PermissionCollection getPermissions(CodeSource source) { return new Permissions(); }

    public PermissionCollection getPermissions(ProtectionDomain domain) {
        return getPermissions(domain.getCodeSource());
    }

    public boolean implies(ProtectionDomain domain, Permission permission) {
        return getPermissions(domain).implies(permission);
    }

    public void refresh() {}
}
