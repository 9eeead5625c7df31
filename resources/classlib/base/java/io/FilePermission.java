package java.io;

import java.security.Permission;
import jvmlab.security.Actions;

/** A right to one file, to those in a folder if the name ends in a star, or to all below it if that ends in a dash. */
public final class FilePermission extends Permission {
    private static final Actions ACTIONS = new Actions("read", "write", "execute", "delete", "readlink");
    private static final String ALL = "<<ALL FILES>>";

    private final int actions;

    public FilePermission(String path, String actions) {
        super(path);
        if (path == null) throw new NullPointerException("name can't be null");
        this.actions = ACTIONS.parse(actions);
    }

    private File place() { return new File(getName()).getAbsoluteFile().toPath().normalize().toFile(); }

    private boolean covers(FilePermission other) {
        if (getName().equals(ALL) || other.getName().equals(ALL)) return getName().equals(ALL);
        File own = place();
        File asked = other.place();
        if (own.getName().equals("-"))
            return asked.getParent() != null && asked.toPath().getParent().startsWith(own.getParent());
        if (own.getName().equals("*")) return own.getParent().equals(asked.getParent()) && !asked.getName().equals("-");
        return own.equals(asked);
    }

    public boolean implies(Permission other) {
        return other instanceof FilePermission && (((FilePermission) other).actions & ~actions) == 0
                && covers((FilePermission) other);
    }

    public String getActions() { return ACTIONS.text(actions); }

    public boolean equals(Object other) {
        return other instanceof FilePermission && implies((FilePermission) other)
                && ((FilePermission) other).implies(this);
    }

    public int hashCode() { return actions; }
}
