package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.security.AccessController;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.StringTokenizer;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import jvmlab.vm.Checks;
import jvmlab.vm.Classes;
import jvmlab.vm.Copies;
import jvmlab.vm.Sandbox;
import sun.misc.URLClassPath;

/** Loads classes from folders, whose URLs end in a slash, and from jars. A jar stays open until close(). */
public class URLClassLoader extends SecureClassLoader implements Closeable {
    /** In the JVM's own loaders it is null until it is asked for. */
    private URLClassPath ucp;
    /** The URLs with what their manifests' Class-Path adds. Each is opened when a search first reaches it. */
    private Place[] places = new Place[0];

    private static final class Place {
        final URL url;
        boolean tried;
        JarFile jar;

        Place(URL url) { this.url = url; }

        boolean isFolder() { return url.getPath().endsWith("/"); }

        URL urlOf(String path) throws MalformedURLException {
            return new URL(isFolder() ? url + path : "jar:" + url + "!/" + path);
        }

        /** Null if it has no such file. */
        InputStream open(String path) {
            try {
                if (jar == null) return urlOf(path).openStream();
                ZipEntry entry = jar.getEntry(path);
                return entry == null ? null : jar.getInputStream(entry);
            } catch (IOException notHere) {
                return null;
            }
        }
    }

    public URLClassLoader(URL[] urls) { this(urls, getSystemClassLoader()); }

    public URLClassLoader(URL[] urls, ClassLoader parent) { this(null, urls, parent); }

    /** The loader reads folders and jars by itself, so it refuses a factory that would read them otherwise. */
    public URLClassLoader(URL[] urls, ClassLoader parent, URLStreamHandlerFactory factory) {
        this(urls, parent);
        if (factory != null && factory.createURLStreamHandler("jar") != null)
            throw new UnsupportedOperationException("jvmlab's URLClassLoader cannot use a handler of jar URLs");
    }

    public URLClassLoader(String name, URL[] urls, ClassLoader parent) {
        super(name, parent);
        if (getClass() == URLClassLoader.class || !Classes.isOfLibrary(getClass())) ucp = new URLClassPath(urls);
        for (URL url : urls) places = Copies.with(places, new Place(Checks.notNull(url)));
    }

    public static URLClassLoader newInstance(URL[] urls) { return new URLClassLoader(urls); }

    public static URLClassLoader newInstance(URL[] urls, ClassLoader parent) {
        return new URLClassLoader(urls, parent);
    }

    final synchronized URLClassPath path() {
        if (ucp == null) ucp = new URLClassPath(new URL[0]);
        return ucp;
    }

    public URL[] getURLs() { return path().getURLs(); }

    protected synchronized void addURL(URL url) {
        if (url == null || places == null || !path().list(url)) return;
        places = Copies.with(places, new Place(url));
    }

    /** Null past the last. */
    private synchronized Place place(int index) {
        if (places == null || index >= places.length) return null;
        Place place = places[index];
        if (place.tried || place.isFolder()) return place;
        place.tried = true;
        try {
            place.jar = JarConnection.open(place.url);
            Manifest manifest = place.jar.getManifest();
            String needed = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
            List<Place> all = new ArrayList<>(Arrays.asList(places));
            for (StringTokenizer names = new StringTokenizer(needed == null ? "" : needed); names.hasMoreTokens();) {
                URL url = new URL(place.url, names.nextToken());
                if (all.stream().noneMatch(known -> known.url.equals(url))) all.add(++index, new Place(url));
            }
            places = all.toArray(places);
        } catch (IOException noJar) {
            // As in the JDK, it is passed over.
        }
        return place;
    }

    private List<URL> search(String path, int most) {
        List<URL> found = new ArrayList<>();
        Place place;
        for (int i = 0; found.size() < most && (place = place(i)) != null; i++) {
            try (InputStream in = place.open(path)) {
                if (in != null) found.add(place.urlOf(path));
            } catch (IOException unreadable) {
                // Then it is not found.
            }
        }
        return found;
    }

    @Override
    public URL findResource(String path) {
        List<URL> found = search(path, 1);
        return found.isEmpty() ? null : found.get(0);
    }

    @Override
    public Enumeration<URL> findResources(String path) throws IOException {
        return Collections.enumeration(search(path, Integer.MAX_VALUE));
    }

    /** Reads from this loader's own open jar, so that close() leaves nothing open. */
    @Override
    public InputStream getResourceAsStream(String path) {
        URL url = getResource(path);
        try {
            Place place;
            for (int i = 0; url != null && (place = place(i)) != null; i++) {
                if (place.urlOf(path).equals(url)) return place.open(path);
            }
            return url == null ? null : url.openStream();
        } catch (IOException unreadable) {
            return null;
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> found = Sandbox.manager == null ? define(name) : definePrivileged(name);
        if (found == null) throw new ClassNotFoundException(Classes.notFoundMessage(name, name));
        return found;
    }

    /** The code that first needs a class may have no right to read its file. */
    private Class<?> definePrivileged(String name) throws ClassNotFoundException {
        try {
            return AccessController.doPrivileged((PrivilegedExceptionAction<Class<?>>) () -> define(name));
        } catch (PrivilegedActionException unreadable) {
            throw (ClassNotFoundException) unreadable.getException();
        }
    }

    /** Null if no place has it. */
    private Class<?> define(String name) throws ClassNotFoundException {
        Place place;
        for (int i = 0; (place = place(i)) != null; i++) {
            try (InputStream in = place.open(name.replace('.', '/') + ".class")) {
                if (in == null) continue;
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length, new CodeSource(place.url, (CodeSigner[]) null));
            } catch (IOException unreadable) {
                throw new ClassNotFoundException(name, unreadable);
            }
        }
        return null;
    }

    @Override
    public synchronized void close() throws IOException {
        for (int i = 0; places != null && i < places.length; i++) {
            if (places[i].jar != null) places[i].jar.close();
        }
        places = null;
    }
}
