package java.security;

/** The right to change the security settings, such as "setPolicy". */
public final class SecurityPermission extends BasicPermission {
    public SecurityPermission(String name) { super(name); }

    public SecurityPermission(String name, String actions) { super(name); }
}
