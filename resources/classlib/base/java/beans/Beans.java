package java.beans;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.lang.reflect.Modifier;

/** Makes a bean from its name. */
public class Beans {
    private static volatile boolean designTime;

    public Beans() {}

    /** It reads the resource NAME.ser if there is one, and otherwise calls the class's constructor. */
    public static Object instantiate(ClassLoader loader, String name) throws IOException, ClassNotFoundException {
        ClassLoader finder = loader != null ? loader : ClassLoader.getSystemClassLoader();
        try (InputStream saved = finder.getResourceAsStream(name.replace('.', '/') + ".ser")) {
            if (saved != null) return read(saved, finder);
        }
        Class<?> type = Class.forName(name, false, finder);
        if (!Modifier.isPublic(type.getModifiers())) throw new ClassNotFoundException(type + " : no public access");
        try {
            return type.newInstance();
        } catch (Exception failed) {
            throw new ClassNotFoundException(type + " : " + failed, failed);
        }
    }

    private static Object read(InputStream saved, ClassLoader finder) throws IOException, ClassNotFoundException {
        ObjectInputStream objects = new ObjectInputStream(saved) {
            protected Class<?> resolveClass(ObjectStreamClass form) throws ClassNotFoundException {
                return Class.forName(form.getName(), false, finder);
            }
        };
        return objects.readObject();
    }

    public static Object getInstanceOf(Object bean, Class<?> type) { return bean; }

    public static boolean isInstanceOf(Object bean, Class<?> type) { return type.isAssignableFrom(bean.getClass()); }

    public static boolean isDesignTime() { return designTime; }

    public static void setDesignTime(boolean designing) { designTime = designing; }
}
