package java.lang;

/** The module of a class: java.base for all of jvmlab's library, and otherwise the unnamed module of its loader. */
public final class Module {
    private final ClassLoader loader;

    Module(ClassLoader loader) { this.loader = loader; }

    public boolean isNamed() { return loader == null; }

    public String getName() { return isNamed() ? "java.base" : null; }

    public ClassLoader getClassLoader() { return loader; }

    @Override
    public boolean equals(Object other) {
        return other instanceof Module && ((Module) other).loader == loader;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(loader);
    }

    @Override
    public String toString() {
        return isNamed() ? "module java.base" : "unnamed module @" + Integer.toHexString(hashCode());
    }
}
