package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Vector;
import java.util.stream.Stream;
import jdk.internal.loader.ClassLoaders;
import jvmlab.vm.Checks;
import jvmlab.vm.Classes;
import jvmlab.vm.Copies;
import jvmlab.vm.Machine;
import jvmlab.vm.NameLocks;
import jvmlab.vm.Resources;
import jvmlab.vm.Sandbox;
import jvmlab.vm.Traits;

/**
 * Turns a name into a class. A loader asks its parent first, and looks itself only if the parent fails. A class is
 * identified by its name together with the loader that defined it, and each loader has its own part of metaspace.
 */
public abstract class ClassLoader {
    private static ClassLoader platformLoader;
    private static ClassLoader applicationLoader;
    /** The application loader, unless -Djava.system.class.loader names another. */
    private static ClassLoader systemLoader;
    private static String systemLoaderName;
    /** Whether the command line names a system loader or a security manager. */
    private static boolean isCustomized;

    private final int id;
    /** The VM chains the classes that this loader has defined from here, which keeps them alive. */
    Class<?> firstClass;
    /** Null stands for the bootstrap loader. */
    private final ClassLoader parent;
    private final String name;
    /** The other loaders whose classes this one has handed out. They must live as long as it does. */
    private ClassLoader[] lenders;
    /** Null unless this loader is parallel capable. */
    private final NameLocks parallelLockMap = isParallelCapable(getClass()) ? new NameLocks() : null;
    private LoaderRecords records;
    /** Courses read this by reflection. It is brought up to date then. */
    private Vector<Class<?>> classes;

    protected ClassLoader() { this(null, systemLoader); }

    protected ClassLoader(ClassLoader parent) { this(null, parent); }

    protected ClassLoader(String name, ClassLoader parent) {
        if (Sandbox.manager != null) Sandbox.checkNewLoader(getClass());
        this.name = name;
        this.parent = parent;
        id = register(applicationLoader == null && parent != null);
    }

    private native int register(boolean asApplicationLoader);

    static void createBuiltInLoaders() {
        boolean modular = Traits.isOn("library.modules");
        platformLoader = modular ? ClassLoaders.newPlatformLoader() : sun.misc.Launcher.newExtensionLoader();
        applicationLoader = modular ? ClassLoaders.newApplicationLoader(platformLoader)
                                    : sun.misc.Launcher.newApplicationLoader(platformLoader);
        systemLoader = applicationLoader;
        systemLoaderName = Machine.givenProperty("java.system.class.loader");
        isCustomized = systemLoaderName != null || Machine.namesSecurityManager();
    }

    static void installSystemLoader() throws ReflectiveOperationException {
        if (!isCustomized) return;
        ManagerSetup.installGiven();
        if (systemLoaderName == null) return;
        Class<?> type = Class.forName(systemLoaderName, true, applicationLoader);
        systemLoader = (ClassLoader) type.getDeclaredConstructor(ClassLoader.class).newInstance(applicationLoader);
        Thread.currentThread().setContextClassLoader(systemLoader);
    }

    final synchronized void listClasses() {
        if (classes == null) classes = new Vector<>();
        classes.clear();
        Collections.addAll(classes, Classes.definedBy(this));
    }

    public static ClassLoader getSystemClassLoader() { return systemLoader; }

    public static ClassLoader getPlatformClassLoader() { return platformLoader; }

    public final ClassLoader getParent() { return parent; }

    public String getName() { return name; }

    public Class<?> loadClass(String name) throws ClassNotFoundException { return loadClass(name, false); }

    /** Parent delegation. Override findClass to keep it, or this method to break it. */
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> found = findLoadedClass(name);
            if (found == null) found = askParent(name);
            if (found == null) found = findClass(name);
            if (resolve) resolveClass(found);
            return found;
        }
    }

    final void recordInitiated(Class<?> type) {
        ClassLoader lender = type.getClassLoader();
        if (lender != null && lender != this && lender != parent) {
            if (lenders == null) lenders = new ClassLoader[0];
            if (Copies.indexOf(lenders, lender) < 0) lenders = Copies.with(lenders, lender);
        }
        Classes.recordInitiated(this, type);
    }

    private Class<?> askParent(String name) {
        if (parent == null) return Classes.findInLibrary(name);
        // If the platform loader lacks the class, asking it in the usual way would only make an exception.
        if (parent == platformLoader) {
            synchronized (parent.getClassLoadingLock(name)) {
                Class<?> found = Classes.findInLibrary(name);
                return found != null ? found : Classes.findInPlatform(name);
            }
        }
        try {
            return parent.loadClass(name, false);
        } catch (ClassNotFoundException notThere) {
            return null;
        }
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(Classes.notFoundMessage(name, name));
    }

    protected Object getClassLoadingLock(String name) {
        return parallelLockMap == null ? this : parallelLockMap.lockFor(name);
    }

    protected static boolean registerAsParallelCapable() {
        Class<?> caller = Classes.caller();
        return caller.notes().parallelCapable = isParallelCapable(caller.getSuperclass());
    }

    public final boolean isRegisteredAsParallelCapable() { return parallelLockMap != null; }

    /** The library's own loaders all are. */
    private static boolean isParallelCapable(Class<?> type) {
        return type.getClassLoader() == null ? Traits.isOn("retention.parallelLoaders") : type.notes().parallelCapable;
    }

    final LoaderRecords records() {
        synchronized (ClassLoader.class) {
            if (records == null) records = new LoaderRecords(this);
            return records;
        }
    }

    public final Module getUnnamedModule() { return records().module(null); }

    protected Package definePackage(String name, String specificationTitle, String specificationVersion,
            String specificationVendor, String title, String version, String vendor, URL sealBase) {
        String[] facts = {specificationTitle, specificationVersion, specificationVendor, title, version, vendor};
        return records().add(new Package(name, this, facts, sealBase));
    }

    public final Package getDefinedPackage(String name) { return records().definedPackage(Checks.notNull(name)); }

    public final Package[] getDefinedPackages() { return records().packages(); }

    protected Package getPackage(String name) {
        Package found = getDefinedPackage(name);
        if (found != null) return found;
        return parent == null ? LoaderRecords.of(null).definedPackage(name) : parent.getPackage(name);
    }

    protected Package[] getPackages() { return records().packagesWithParents(); }

    /** These four affect only the classes that are not initialized yet. */
    public void setDefaultAssertionStatus(boolean enabled) { records().assertionRules().set("", enabled); }

    public void setPackageAssertionStatus(String name, boolean enabled) {
        records().assertionRules().setPackage(name, enabled);
    }

    public void setClassAssertionStatus(String name, boolean enabled) { records().assertionRules().set(name, enabled); }

    public void clearAssertionStatus() { records().assertionRules().clear(); }

    final AssertionRules ownAssertionRules() { return records == null ? null : records.assertions; }

    protected String findLibrary(String name) { return null; }

    protected final Class<?> findLoadedClass(String name) { return Classes.findLoaded(this, name); }

    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException {
        return systemLoader.loadClass(name);
    }

    /** As in HotSpot, this does not link the class: that waits for its first use. */
    protected final void resolveClass(Class<?> type) { Checks.notNull(type); }

    protected final Class<?> defineClass(byte[] bytes, int offset, int length) {
        return defineClass(null, bytes, offset, length);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length, ProtectionDomain domain) {
        return defineClass(name, bytes, offset, length).inDomain(domain);
    }

    protected final Class<?> defineClass(String name, ByteBuffer buffer, ProtectionDomain domain) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return defineClass(name, bytes, 0, bytes.length, domain);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length) {
        if (name != null && name.indexOf('/') >= 0) throw new NoClassDefFoundError("IllegalName: " + name);
        if (name != null && name.startsWith("java."))
            throw new SecurityException("Prohibited package name: " + name.substring(0, name.lastIndexOf('.')));
        return Classes.define(this, name, bytes, offset, length);
    }

    public URL getResource(String path) {
        URL found = parent == null ? Resources.first(path, true) : parent.getResource(path);
        return found != null ? found : findResource(path);
    }

    protected URL findResource(String path) { return null; }

    public Enumeration<URL> getResources(String path) throws IOException {
        List<URL> all = parent == null ? Resources.all(path, true) : Collections.list(parent.getResources(path));
        all.addAll(Collections.list(findResources(path)));
        return Collections.enumeration(all);
    }

    protected Enumeration<URL> findResources(String path) throws IOException { return Collections.emptyEnumeration(); }

    public static Enumeration<URL> getSystemResources(String path) throws IOException {
        return systemLoader.getResources(path);
    }

    public InputStream getResourceAsStream(String path) { return open(getResource(path)); }

    public static URL getSystemResource(String path) { return systemLoader.getResource(path); }

    public static InputStream getSystemResourceAsStream(String path) { return open(getSystemResource(path)); }

    public Stream<URL> resources(String path) {
        try {
            return Collections.list(getResources(path)).stream();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static InputStream open(URL resource) {
        try {
            return resource == null ? null : resource.openStream();
        } catch (IOException unreadable) {
            return null;
        }
    }
}
