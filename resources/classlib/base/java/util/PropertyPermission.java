package java.util;

import java.security.BasicPermission;
import java.security.Permission;
import jvmlab.security.Actions;

/** The right to read or write system properties. */
public final class PropertyPermission extends BasicPermission {
    private static final Actions ACTIONS = new Actions("read", "write");

    private final int actions;

    public PropertyPermission(String name, String actions) {
        super(name);
        this.actions = ACTIONS.parse(actions);
    }

    public boolean implies(Permission other) {
        return super.implies(other) && (((PropertyPermission) other).actions & ~actions) == 0;
    }

    public String getActions() { return ACTIONS.text(actions); }

    public boolean equals(Object other) {
        return super.equals(other) && ((PropertyPermission) other).actions == actions;
    }

    public int hashCode() { return super.hashCode(); }
}
