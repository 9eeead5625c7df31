package jvmlab.vm;

import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Manifest;

/** The files that the built-in class loaders give. */
public final class Resources {
    private Resources() {}

    /** Null if there is none. */
    public static URL first(String path, boolean inLibrary) {
        Machine.setUp("resources");
        for (String address : Classes.locateResources(path, inLibrary)) {
            if (!isRootOfJar(address)) return urlOf(address);
        }
        return null;
    }

    public static List<URL> all(String path, boolean inLibrary) {
        Machine.setUp("resources");
        List<URL> all = new ArrayList<>();
        for (String address : Classes.locateResources(path, inLibrary)) {
            if (!isRootOfJar(address)) all.add(urlOf(address));
        }
        return all;
    }

    private static boolean isRootOfJar(String address) { return address.endsWith("!/"); }

    private static String placeWithRoot(String root) {
        return isRootOfJar(root) ? root.substring("jar:".length(), root.length() - "!/".length()) : root;
    }

    /** The folders and jars of the class path. */
    public static List<URL> classPath() {
        List<URL> places = new ArrayList<>();
        for (String root : Classes.locateResources("", false)) places.add(urlOf(placeWithRoot(root)));
        return places;
    }

    public static List<URL> extensions() {
        List<URL> jars = new ArrayList<>();
        for (String name : Traits.text("loaders.extensions").split(" ")) jars.add(urlOf(extensionJar(name)));
        return jars;
    }

    private static String extensionJar(String home) { return "file:/jdk/jre/lib/ext/" + home + ".jar"; }

    /** The jar of lib/ext or the module that holds a package of the library. */
    public static String homeOf(String packageName, String usual) {
        String homes = Traits.text("loaders.homes");
        int at = homes.indexOf(' ' + packageName + '=');
        return at < 0 ? usual : homes.substring(homes.indexOf('=', at) + 1, homes.indexOf(' ', at + 1));
    }

    /** The address of the folder, jar or module from which a built-in loader took the class; or else null. */
    public static String placeOf(Class<?> type) {
        if (Classes.isOfLibrary(type)) {
            String home = homeOf(type.getPackageName(), null);
            return Traits.isOn("library.modules") ? "jrt:/" + home : extensionJar(home);
        }
        if (type.getClassLoader() != ClassLoader.getSystemClassLoader()) return null;
        String path = type.getName().replace('.', '/') + ".class";
        String[] addresses = Classes.locateResources(path, false);
        if (addresses.length == 0) return null;
        return placeWithRoot(addresses[0].substring(0, addresses[0].length() - path.length()));
    }

    /** Null for a folder, and for a jar that has none. */
    public static Manifest manifestAt(URL place) {
        if (place.getPath().endsWith("/")) return null;
        try {
            URLConnection connection = new URL("jar:" + place + "!/META-INF/MANIFEST.MF").openConnection();
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream()) {
                return new Manifest(in);
            }
        } catch (IOException unreadable) {
            return null;
        }
    }

    public static URL urlOf(String address) {
        try {
            return new URL(address);
        } catch (MalformedURLException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
