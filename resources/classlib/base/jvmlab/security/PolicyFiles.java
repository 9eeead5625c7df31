package jvmlab.security;

import java.io.File;
import java.io.FilePermission;
import java.io.IOException;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.Policy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PropertyPermission;
import jvmlab.vm.Disk;
import jvmlab.vm.Traits;

/** The usual policy: what the JDK's own file grants to all code, and the file that -Djava.security.policy names. */
public final class PolicyFiles extends Policy {
    private static final String OPEN_PROPERTIES = "java.version java.vendor java.vendor.url java.class.version os.name "
            + "os.version os.arch file.separator path.separator line.separator java.specification.version "
            + "java.specification.vendor java.specification.name java.vm.specification.version "
            + "java.vm.specification.vendor java.vm.specification.name java.vm.version java.vm.vendor java.vm.name";

    /** By code base. Those of all code are under null. */
    private Map<String, List<Permission>> grants;

    public PolicyFiles() { refresh(); }

    public synchronized void refresh() {
        grants = new HashMap<>();
        String path = System.getProperty("java.security.policy", "");
        if (!path.startsWith("=")) {
            for (String name : OPEN_PROPERTIES.split(" ")) grant(null, new PropertyPermission(name, "read"));
            if (!Traits.isOn("library.modules")) grant(null, new RuntimePermission("stopThread"));
        }
        path = expand(path.replaceFirst("^=?(file:)?", ""));
        if (path == null || path.isEmpty() || Disk.kind(path) != Disk.FILE) return;
        try {
            // It goes past the security manager, which is waiting for this very answer.
            byte[] bytes = new byte[(int) Disk.length(path)];
            int file = Disk.open(path, false, false, false);
            if (bytes.length > 0) Disk.read(file, bytes, 0, bytes.length);
            Disk.close(file);
            for (PolicyText.Entry entry : PolicyText.parse(new String(bytes, "UTF-8"))) add(entry);
        } catch (IOException malformed) {
            System.err.println("java.security.policy: error parsing file:" + new File(path).getAbsolutePath() + ":\n\t"
                    + malformed.getMessage());
        }
    }

    /** Fills in each ${property}. Null if one is not set. */
    private static String expand(String text) {
        int start = text.indexOf("${");
        int end = text.indexOf('}', start);
        if (start < 0 || end < 0) return text;
        String name = text.substring(start + 2, end);
        String value = name.equals("/") ? "/" : System.getProperties().getProperty(name);
        String rest = expand(text.substring(end + 1));
        return value == null || rest == null ? null : text.substring(0, start) + value + rest;
    }

    private void grant(String codeBase, Permission permission) {
        grants.computeIfAbsent(codeBase, unused -> new ArrayList<>()).add(permission);
    }

    /** An entry whose class or property is unknown grants nothing, as in the JDK. */
    private void add(PolicyText.Entry entry) {
        String codeBase = entry.codeBase == null ? null : expand(entry.codeBase);
        Object[] texts = entry.texts.stream().map(PolicyFiles::expand).toArray();
        if (codeBase == null && entry.codeBase != null || Arrays.asList(texts).contains(null)) return;
        Class<?>[] types = new Class<?>[texts.length];
        Arrays.fill(types, String.class);
        try {
            Class<?> type = Class.forName(entry.type, true, ClassLoader.getSystemClassLoader());
            grant(codeBase, (Permission) type.getConstructor(types).newInstance(texts));
        } catch (ClassNotFoundException unknown) {
            return;
        } catch (ReflectiveOperationException | ClassCastException unusable) {
            Throwable reason = unusable.getCause() == null ? unusable : unusable.getCause();
            System.err.println("java.security.policy: error adding Permission, " + entry.type + ":\n\t" + reason);
        }
    }

    /** A code base is a folder or a jar, or ends in a star or a dash as a FilePermission may. */
    private static boolean covers(String codeBase, CodeSource source) {
        if (source == null || source.getLocation() == null || !codeBase.startsWith("file:")) return false;
        String path = codeBase.substring("file:".length());
        String place = source.getLocation().getPath();
        boolean isWild = path.endsWith("/-") || path.endsWith("/*");
        if (isWild && place.endsWith("/")) place += '*';
        return new FilePermission(path, "read").implies(new FilePermission(place, "read"));
    }

    public synchronized PermissionCollection getPermissions(CodeSource source) {
        Permissions granted = new Permissions();
        grants.forEach((codeBase, permissions) -> {
            if (codeBase == null || covers(codeBase, source)) permissions.forEach(granted::add);
        });
        return granted;
    }
}
