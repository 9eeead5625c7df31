import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;

/** Where the loaders of JDK 8 say that they look, to getURLs and to reflection. */
public class LoaderPlaces {
    static List<?> peek(ClassLoader loader) throws Exception {
        Field ucp = URLClassLoader.class.getDeclaredField("ucp");
        ucp.setAccessible(true);
        Field path = ucp.getType().getDeclaredField("path");
        path.setAccessible(true);
        return (List<?>) path.get(ucp.get(loader));
    }

    static URL home(Class<?> type) { return type.getProtectionDomain().getCodeSource().getLocation(); }

    public static void main(String[] args) throws Exception {
        URLClassLoader application = (URLClassLoader) ClassLoader.getSystemClassLoader();
        URLClassLoader extension = (URLClassLoader) application.getParent();
        System.out.println(peek(application).contains(home(LoaderPlaces.class)));
        System.out.println(home(LoaderPlaces.class).equals(application.getResource("")));
        Class<?> script = Class.forName("jdk.nashorn.internal.runtime.ScriptEnvironment");
        System.out.println((script.getClassLoader() == extension) + " " + peek(extension).contains(home(script)));
        for (String jar : "cldrdata localedata jaccess".split(" "))
            System.out.println(Arrays.toString(extension.getURLs()).contains("/lib/ext/" + jar + ".jar"));
        URLClassLoader own = new URLClassLoader(new URL[] {new URL("file:/nowhere/")});
        for (URLClassLoader loader : Arrays.asList(application, extension, own))
            System.out.println(peek(loader).equals(Arrays.asList(loader.getURLs())) + " " + peek(loader).isEmpty());
    }
}
