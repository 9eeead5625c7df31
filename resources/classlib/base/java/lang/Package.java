package java.lang;

/** The name of a package. */
public class Package {
    private final String name;

    Package(String name) { this.name = name; }

    public String getName() { return name; }

    @Override
    public boolean equals(Object other) {
        return other instanceof Package && ((Package) other).name.equals(name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return "package " + name;
    }
}
