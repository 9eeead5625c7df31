package java.lang;

import java.io.FileDescriptor;
import java.io.FilePermission;
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.Permission;
import java.security.SecurityPermission;
import java.util.Arrays;
import java.util.PropertyPermission;
import jvmlab.vm.Sandbox;
import jvmlab.vm.Traits;

/** Decides what code may do. Each check throws if one of the callers lacks its permission. */
public class SecurityManager {
    public SecurityManager() {
        if (Sandbox.manager != null) Sandbox.check("createSecurityManager");
    }

    /** The class of each frame, from this method's caller down. */
    protected Class<?>[] getClassContext() {
        Class<?>[] owners = LangAccess.classContext();
        return Arrays.copyOfRange(owners, 1, owners.length);
    }

    public ThreadGroup getThreadGroup() { return Thread.currentThread().getThreadGroup(); }

    public Object getSecurityContext() { return AccessController.getContext(); }

    public void checkPermission(Permission permission) {
        if (ManagerSetup.isRemoved()) throw new SecurityException();
        AccessController.checkPermission(permission);
    }

    public void checkPermission(Permission permission, Object context) {
        if (ManagerSetup.isRemoved() || !(context instanceof AccessControlContext)) throw new SecurityException();
        ((AccessControlContext) context).checkPermission(permission);
    }

    public void checkRead(String path, Object context) { checkPermission(new FilePermission(path, "read"), context); }

    /** These two guard only the group of the JVM's own threads. */
    public void checkAccess(Thread thread) {
        if (thread.getThreadGroup() == ThreadGroup.SYSTEM) checkPermission(new RuntimePermission("modifyThread"));
    }

    public void checkAccess(ThreadGroup group) {
        if (group == ThreadGroup.SYSTEM) checkPermission(new RuntimePermission("modifyThreadGroup"));
    }

    public void checkPackageAccess(String name) {
        if (isRestricted(name)) checkPermission(new RuntimePermission("accessClassInPackage." + name));
    }

    public void checkPackageDefinition(String name) {
        if (isRestricted(name)) checkPermission(new RuntimePermission("defineClassInPackage." + name));
    }

    private static boolean isRestricted(String name) {
        for (String start : Traits.text("library.restrictedPackages").split(" ")) {
            if ((name + '.').startsWith(start)) return true;
        }
        return false;
    }

    public void checkCreateClassLoader() { checkPermission(new RuntimePermission("createClassLoader")); }

    public void checkExit(int status) { checkPermission(new RuntimePermission("exitVM." + status)); }

    public void checkLink(String library) { checkPermission(new RuntimePermission("loadLibrary." + library)); }

    public void checkExec(String program) {
        checkPermission(new FilePermission(program.startsWith("/") ? program : "<<ALL FILES>>", "execute"));
    }

    public void checkRead(String path) { checkPermission(new FilePermission(path, "read")); }

    public void checkWrite(String path) { checkPermission(new FilePermission(path, "write")); }

    public void checkDelete(String path) { checkPermission(new FilePermission(path, "delete")); }

    public void checkRead(FileDescriptor file) { checkPermission(new RuntimePermission("readFileDescriptor")); }

    public void checkWrite(FileDescriptor file) { checkPermission(new RuntimePermission("writeFileDescriptor")); }

    public void checkPropertiesAccess() { checkPermission(new PropertyPermission("*", "read,write")); }

    public void checkPropertyAccess(String key) { checkPermission(new PropertyPermission(key, "read")); }

    public void checkPrintJobAccess() { checkPermission(new RuntimePermission("queuePrintJob")); }

    public void checkSetFactory() { checkPermission(new RuntimePermission("setFactory")); }

    public void checkSecurityAccess(String target) { checkPermission(new SecurityPermission(target)); }

    /** A program can override these four, but with no sockets nothing calls them. */
    public void checkConnect(String host, int port) { throw noSockets(); }

    public void checkConnect(String host, int port, Object context) { throw noSockets(); }

    public void checkListen(int port) { throw noSockets(); }

    public void checkAccept(String host, int port) { throw noSockets(); }

    private static RuntimeException noSockets() {
        return new UnsupportedOperationException("SocketPermission is missing from jvmlab");
    }
}
