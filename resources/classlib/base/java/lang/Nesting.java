package java.lang;

import java.lang.reflect.Executable;
import java.lang.reflect.Reflection;
import jvmlab.vm.Copies;
import jvmlab.vm.Descriptors;
import jvmlab.vm.Members;

/** Reads the attributes that say where a class is declared: InnerClasses, EnclosingMethod and NestHost. */
final class Nesting {
    // The columns of a row of InnerClasses. Each is a constant's index, or 0.
    private static final int INNER = 0;
    private static final int OUTER = 1;
    private static final int SIMPLE_NAME = 2;
    private static final int COLUMNS = 4;

    private Nesting() {}

    /** Empty for an anonymous class. */
    static String simpleName(Class<?> type) {
        int name = ownRow(type, SIMPLE_NAME);
        if (name < 0) return type.getName().substring(type.getName().lastIndexOf('.') + 1);
        return name == 0 ? "" : Members.textConstant(type, name);
    }

    static Class<?> declaringClass(Class<?> type) {
        int outer = ownRow(type, OUTER);
        return outer <= 0 ? null : classConstant(type, outer);
    }

    static Class<?> enclosingClass(Class<?> type) {
        char[] enclosing = shorts(type, "EnclosingMethod");
        return enclosing.length == 0 ? declaringClass(type) : classConstant(type, enclosing[0]);
    }

    /** The method or constructor around a local or anonymous class, if it is of the kind that is asked for. */
    static <E extends Executable> E enclosing(Class<?> type, Class<E> kind) {
        char[] enclosing = shorts(type, "EnclosingMethod");
        if (enclosing.length == 0 || enclosing[1] == 0) return null;
        String[] nameAndType = Members.textConstant(type, enclosing[1]).split(";", 2);
        Executable found = Reflection.executable(classConstant(type, enclosing[0]), nameAndType[0], nameAndType[1]);
        return kind.isInstance(found) ? kind.cast(found) : null;
    }

    static Class<?> nestHost(Class<?> type) {
        char[] host = shorts(type, "NestHost");
        return host.length == 0 ? type : classConstant(type, host[0]);
    }

    static Class<?>[] memberClasses(Class<?> type) {
        Class<?>[] members = new Class<?>[ 0 ];
        char[] table = shorts(type, "InnerClasses");
        for (int row = 1; row < table.length; row += COLUMNS) {
            if (names(type, table[row + OUTER]))
                members = Copies.with(members, classConstant(type, table[row + INNER]));
        }
        return members;
    }

    /** A column of the row that describes the class itself; -1 for a top-level class. */
    private static int ownRow(Class<?> type, int column) {
        char[] table = shorts(type, "InnerClasses");
        for (int row = 1; row < table.length; row += COLUMNS) {
            if (names(type, table[row + INNER])) return table[row + column];
        }
        return -1;
    }

    private static boolean names(Class<?> type, int constant) {
        return constant != 0 && Members.textConstant(type, constant).replace('/', '.').equals(type.getName());
    }

    private static Class<?> classConstant(Class<?> type, int constant) {
        return Descriptors.resolve(Members.textConstant(type, constant), type);
    }

    private static char[] shorts(Class<?> type, String attribute) {
        byte[] bytes = Members.attribute(type, Members.CLASS, 0, attribute);
        char[] shorts = new char[bytes == null ? 0 : bytes.length / 2];
        for (int i = 0; i < shorts.length; i++) shorts[i] = (char) (bytes[2 * i] << 8 | bytes[2 * i + 1] & 0xFF);
        return shorts;
    }
}
