package java.security;

import java.io.FilePermission;
import java.net.URLClassLoader;
import java.util.Arrays;
import jvmlab.vm.Classes;

/** Where some classes came from, and what they may do. It keeps their loader alive. */
public class ProtectionDomain {
    private final CodeSource codesource;
    private final PermissionCollection permissions;
    private final ClassLoader classloader;
    private final Principal[] principals;
    private boolean ignoresPolicy;

    public ProtectionDomain(CodeSource source, PermissionCollection permissions) {
        this(source, permissions, null, null);
        ignoresPolicy = true;
    }

    public ProtectionDomain(
            CodeSource source, PermissionCollection permissions, ClassLoader loader, Principal[] principals) {
        codesource = source;
        this.permissions = permissions;
        classloader = loader;
        this.principals = principals == null ? new Principal[0] : principals.clone();
        if (permissions != null) permissions.setReadOnly();
    }

    public final CodeSource getCodeSource() { return codesource; }

    public final PermissionCollection getPermissions() { return permissions; }

    public final ClassLoader getClassLoader() { return classloader; }

    public final Principal[] getPrincipals() { return principals.clone(); }

    public boolean implies(Permission permission) {
        if (permissions != null && permissions.implies(permission)) return true;
        return !ignoresPolicy && (isGrantedByLoader(permission) || Policy.current().implies(this, permission));
    }

    /** The JDK's loaders let code read the place that it came from, and that of the class path end the JVM. */
    private boolean isGrantedByLoader(Permission permission) {
        if (classloader == null || codesource == null || codesource.getLocation() == null) return false;
        boolean isOfClassPath =
                Classes.isOfLibrary(classloader.getClass()) && classloader.getClass() != URLClassLoader.class;
        if (permission instanceof RuntimePermission)
            return isOfClassPath && permission.getName().matches("exitVM(\\..*)?");
        String place = codesource.getLocation().getPath();
        return (isOfClassPath || classloader instanceof URLClassLoader)
                && new FilePermission(place.endsWith("/") ? place + '-' : place, "read").implies(permission);
    }

    @Override
    public String toString() {
        return "ProtectionDomain  " + codesource + "\n " + classloader + "\n "
                + (principals.length == 0 ? "<no principals>" : Arrays.toString(principals)) + "\n " + permissions
                + '\n';
    }
}
