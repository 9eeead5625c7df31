package java.lang;

import java.security.CodeSource;
import java.util.Map;
import java.util.WeakHashMap;
import jvmlab.vm.Disk;
import jvmlab.vm.Machine;
import jvmlab.vm.Sandbox;
import jvmlab.vm.Traits;

/** Installs a security manager, as the profile's JDK allows it. */
final class ManagerSetup {
    private static final String PROPERTY = "java.security.manager";

    /** The values of the trait library.securityManager, after 0. */
    private static final int WARNS = 1;
    private static final int NEEDS_FLAG = 2;
    private static final int REMOVED = 3;
    private static final int STAGE = Traits.number("library.securityManager");
    private static final Map<Class<?>, Boolean> warned = new WeakHashMap<>();

    private ManagerSetup() {}

    static boolean isRemoved() { return STAGE == REMOVED; }

    static void install(SecurityManager manager, Class<?> caller) {
        if (STAGE == REMOVED) throw new UnsupportedOperationException("Setting a Security Manager is not supported");
        String given = Machine.givenProperty(PROPERTY);
        if (STAGE >= WARNS && "disallow".equals(given) || STAGE == NEEDS_FLAG && given == null) {
            if (manager == null) return;
            throw new UnsupportedOperationException(
                    "The Security Manager is deprecated and will be removed in a future release");
        }
        if (STAGE >= WARNS && warned.put(caller, true) == null) {
            CodeSource source = caller.getProtectionDomain().getCodeSource();
            warn("A terminally deprecated method in java.lang.System has been called");
            warn("System::setSecurityManager has been called by " + caller.getName()
                    + (source == null ? "" : " (" + source.getLocation() + ')'));
            warn("Please consider reporting this to the maintainers of " + caller.getName());
            warn("System::setSecurityManager will be removed in a future release");
        }
        if (Sandbox.manager != null) Sandbox.check("setSecurityManager");
        Sandbox.manager = manager;
    }

    /** What -Djava.security.manager asks for: the usual manager if it is empty, or else one of that class. */
    static void installGiven() throws ReflectiveOperationException {
        String name = Machine.givenProperty(PROPERTY);
        if (name == null) return;
        boolean knowsWords = Traits.isOn("library.securityManagerWords");
        if (knowsWords && name.equals("disallow")) return;
        if (STAGE == REMOVED) {
            throw new Error("A command line option has attempted to allow or enable the Security Manager. "
                    + "Enabling a Security Manager is not supported.");
        }
        if (knowsWords && name.equals("allow")) return;
        Sandbox.manager = name.isEmpty() || name.equals("default")
                ? new SecurityManager()
                : (SecurityManager) Class.forName(name, true, ClassLoader.getSystemClassLoader()).newInstance();
        if (STAGE < WARNS) return;
        warn("A command line option has enabled the Security Manager");
        warn("The Security Manager is deprecated and will be removed in a future release");
    }

    private static void warn(String text) { Disk.print(Disk.STANDARD_ERROR, "WARNING: " + text, true); }
}
