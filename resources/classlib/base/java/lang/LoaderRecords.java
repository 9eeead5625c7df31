package java.lang;

import java.net.URLClassLoader;
import java.security.AllPermission;
import java.security.CodeSource;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jvmlab.vm.Classes;
import jvmlab.vm.Resources;
import jvmlab.vm.Traits;

/** What a loader keeps besides its classes. It is made when it is first needed. */
final class LoaderRecords {
    private static final LoaderRecords OF_BOOTSTRAP = new LoaderRecords(null);

    private final ClassLoader loader;
    private final Map<String, Package> packages = new LinkedHashMap<>();
    /** By name. The unnamed module is under null. */
    private final Map<String, Module> modules = new HashMap<>();
    /** By the place of their classes, for the built-in loaders; another loader's default one is under null. */
    private final Map<String, ProtectionDomain> domains = new HashMap<>();
    private HiddenClass firstStrong;
    /** Null while the command line decides. */
    AssertionRules assertions;

    LoaderRecords(ClassLoader loader) { this.loader = loader; }

    static LoaderRecords of(ClassLoader loader) { return loader == null ? OF_BOOTSTRAP : loader.records(); }

    synchronized void keep(HiddenClass hidden) {
        hidden.nextStrong = firstStrong;
        firstStrong = hidden;
    }

    synchronized AssertionRules assertionRules() {
        if (assertions == null) assertions = new AssertionRules();
        return assertions;
    }

    synchronized Module module(String name) {
        if (!modules.containsKey(name)) modules.put(name, new Module(loader, name));
        return modules.get(name);
    }

    /** Of a class that was defined without one. */
    synchronized ProtectionDomain domainOf(Class<?> type) {
        String place = loader == null ? null : Resources.placeOf(type);
        if (!domains.containsKey(place)) {
            Permissions granted = new Permissions();
            if (loader == null) granted.add(new AllPermission());
            CodeSource source = new CodeSource(place == null ? null : Resources.urlOf(place), (Certificate[]) null);
            domains.put(place, new ProtectionDomain(loader == null ? null : source, granted, loader, null));
        }
        return domains.get(place);
    }

    synchronized Package add(Package defined) {
        if (packages.putIfAbsent(defined.getName(), defined) != null)
            throw new IllegalArgumentException(defined.getName());
        return defined;
    }

    /** Up to JDK 8 only a named package has an object, and only if its loader defines one, as those of jars do. */
    synchronized Package packageOf(Class<?> type) {
        String name = type.getPackageName();
        if (packages.containsKey(name)) return packages.get(name);
        boolean readsJars = loader instanceof URLClassLoader || loader == ClassLoader.getSystemClassLoader();
        if (!Traits.isOn("library.modules") && (name.isEmpty() || loader != null && !readsJars)) return null;
        CodeSource source = readsJars && !Classes.isOfLibrary(type) ? type.getProtectionDomain().getCodeSource() : null;
        return add(Package.fromManifest(name, loader, source == null ? null : source.getLocation()));
    }

    synchronized Package[] packages() {
        if (loader != null) {
            for (Class<?> type : Classes.definedBy(loader)) packageOf(type);
        }
        return packages.values().toArray(new Package[0]);
    }

    /** Of the bootstrap loader's, those that a program has asked for. */
    Package[] packagesWithParents() {
        if (loader == null) return packages();
        List<Package> all = new ArrayList<>(Arrays.asList(of(loader.getParent()).packagesWithParents()));
        Collections.addAll(all, packages());
        return all.toArray(new Package[0]);
    }

    synchronized Package definedPackage(String name) {
        if (loader == null && !packages.containsKey(name) && Classes.libraryHasPackage(name))
            add(Package.fromManifest(name, null, null));
        if (!packages.containsKey(name)) packages();
        return packages.get(name);
    }
}
