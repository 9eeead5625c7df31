// jdks: 8 17
/** The chain of built-in loaders, and what each is asked for. */
public class LoaderHierarchy {
    public static void main(String[] args) throws Exception {
        for (ClassLoader loader = LoaderHierarchy.class.getClassLoader(); loader != null; loader = loader.getParent())
            System.out.println(loader.getClass().getName());
        System.out.println(String.class.getClassLoader() + " " + int[].class.getClassLoader());
        System.out.println(LoaderHierarchy[].class.getClassLoader() == ClassLoader.getSystemClassLoader());
        System.out.println(Thread.currentThread().getContextClassLoader() == ClassLoader.getSystemClassLoader());
        ClassLoader tracing = new ClassLoader() {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                System.out.println("no parent has " + name);
                return super.findClass(name);
            }
        };
        for (String name : new String[] {"java.util.List", "LoaderHierarchy", "[[Ljava.lang.String;", "[I", "no.Such",
                     "java/lang/String", "int"}) {
            try {
                System.out.println(Class.forName(name, true, tracing));
            } catch (ClassNotFoundException e) {
                System.out.println(e);
            }
        }
    }
}
