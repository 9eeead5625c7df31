package java.security;

import java.io.FilePermission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.PropertyPermission;
import jvmlab.vm.Checks;

/** Permissions of any kinds. */
public final class Permissions extends PermissionCollection {
    private final List<Permission> granted = new ArrayList<>();

    public Permissions() {}

    public synchronized void add(Permission permission) {
        if (isReadOnly()) throw new SecurityException("attempt to add a Permission to a readonly Permissions object");
        if (!granted.contains(Checks.notNull(permission))) granted.add(permission);
    }

    public synchronized boolean implies(Permission permission) {
        for (Permission each : granted) {
            if (each.implies(permission)) return true;
        }
        String actions = permission.getActions();
        boolean splits = permission instanceof FilePermission || permission instanceof PropertyPermission;
        if (!splits || actions.indexOf(',') < 0) return false;
        // Each action may have been granted on its own.
        for (String action : actions.split(",")) {
            String name = permission.getName();
            boolean ofFile = permission instanceof FilePermission;
            if (!implies(ofFile ? new FilePermission(name, action) : new PropertyPermission(name, action)))
                return false;
        }
        return true;
    }

    public synchronized Enumeration<Permission> elements() { return Collections.enumeration(new ArrayList<>(granted)); }
}
