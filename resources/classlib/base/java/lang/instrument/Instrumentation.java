package java.lang.instrument;

import java.util.jar.JarFile;

/** What an agent's premain is given. jvmlab runs no agents, so nothing here implements it. */
public interface Instrumentation {
    void addTransformer(ClassFileTransformer transformer);
    void addTransformer(ClassFileTransformer transformer, boolean canRetransform);
    boolean removeTransformer(ClassFileTransformer transformer);
    boolean isRetransformClassesSupported();
    void retransformClasses(Class<?>... classes) throws UnmodifiableClassException;
    boolean isRedefineClassesSupported();
    void redefineClasses(ClassDefinition... definitions) throws ClassNotFoundException, UnmodifiableClassException;
    boolean isModifiableClass(Class<?> type);
    @SuppressWarnings("rawtypes")
    Class[] getAllLoadedClasses();
    @SuppressWarnings("rawtypes")
    Class[] getInitiatedClasses(ClassLoader loader);
    long getObjectSize(Object object);
    void appendToBootstrapClassLoaderSearch(JarFile jar);
    void appendToSystemClassLoaderSearch(JarFile jar);
    boolean isNativeMethodPrefixSupported();
    void setNativeMethodPrefix(ClassFileTransformer transformer, String prefix);
}
