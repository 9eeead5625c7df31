package java.lang;

import java.util.HashMap;
import java.util.Map;
import jvmlab.vm.Machine;

/** Which of one loader's classes check their assertions, once a program has changed that. */
final class AssertionRules {
    /** What ends the key of a package, as on the command line. */
    private static final String BELOW = "...";

    /** By the name of a class, or of a package. The default is under the empty name. */
    private final Map<String, Boolean> rules = new HashMap<>();

    /** They start as the command line's. */
    AssertionRules() {
        for (String option : Machine.arguments()) {
            int colon = option.indexOf(':');
            String name = colon < 0 ? option : option.substring(0, colon);
            boolean enables = name.equals("-ea") || name.equals("-enableassertions");
            if (enables || name.equals("-da") || name.equals("-disableassertions"))
                set(colon < 0 ? "" : option.substring(colon + 1), enables);
        }
    }

    synchronized void set(String className, boolean enabled) { rules.put(className, enabled); }

    /** Null stands for the unnamed package. */
    void setPackage(String name, boolean enabled) { set(name == null ? BELOW : name + BELOW, enabled); }

    synchronized void clear() { rules.clear(); }

    /** The class's own rule counts first, and then that of the nearest package. */
    synchronized boolean enables(String className) {
        Boolean rule = rules.get(className);
        int dot = className.lastIndexOf('.');
        if (rule == null && dot < 0) rule = rules.get(BELOW);
        for (; rule == null && dot > 0; dot = className.lastIndexOf('.', dot - 1))
            rule = rules.get(className.substring(0, dot) + BELOW);
        return rule != null ? rule : rules.getOrDefault("", false);
    }
}
