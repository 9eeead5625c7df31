package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;
import jvmlab.util.Snapshot;
import jvmlab.vm.Traits;

/** A table of strings that can fall back on another, and that reads and writes the .properties format. */
public class Properties extends Hashtable<Object, Object> {
    private static final String CONTROLS = "\t\n\r\f";
    private static final String CONTROL_LETTERS = "tnrf";
    /** From JDK 9 the entries are in a ConcurrentHashMap, so the table grows as that does, and they have its order. */
    private static final boolean CONCURRENT = Traits.isOn("collections.propertiesAreConcurrent");

    protected Properties defaults;

    public Properties() { this(null); }

    public Properties(Properties defaults) {
        super(!CONCURRENT);
        this.defaults = defaults;
    }

    boolean mirrorsConcurrentMap() { return CONCURRENT; }

    public Object setProperty(String key, String value) { return put(key, value); }

    public String getProperty(String key) { return getProperty(key, null); }

    public String getProperty(String key, String fallback) {
        Object value = get(key);
        if (value instanceof String) return (String) value;
        return defaults == null ? fallback : defaults.getProperty(key, fallback);
    }

    public Set<String> stringPropertyNames() {
        Set<String> names = defaults == null ? new HashSet<String>() : defaults.stringPropertyNames();
        for (Object key : keySet()) {
            if (key instanceof String && get(key) instanceof String) names.add((String) key);
        }
        return names;
    }

    public Enumeration<?> propertyNames() { return Collections.enumeration(stringPropertyNames()); }

    public synchronized Set<Map.Entry<Object, Object>> entrySet() {
        if (!CONCURRENT) return super.entrySet();
        return Snapshot.entries(this, () -> {
            List<Object> keys = new ArrayList<Object>();
            for (Map.Entry<Object, Object> entry : super.entrySet()) keys.add(entry.getKey());
            Collections.reverse(keys);
            return keys;
        });
    }

    public synchronized Object clone() {
        Properties copy = new Properties(defaults);
        copy.putAll(this);
        return copy;
    }

    public void list(PrintStream out) {
        out.println("-- listing properties --");
        for (String name : stringPropertyNames()) {
            String value = getProperty(name);
            out.println(name + "=" + (value.length() > 40 ? value.substring(0, 37) + "..." : value));
        }
    }

    public void load(InputStream in) throws IOException { load(new InputStreamReader(in, "ISO-8859-1")); }

    public synchronized void load(Reader reader) throws IOException {
        BufferedReader lines = new BufferedReader(reader);
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            String text = line.substring(skipBlanks(line, 0));
            if (text.isEmpty() || text.startsWith("#") || text.startsWith("!")) continue;
            while (isContinued(text)) {
                String more = Objects.toString(lines.readLine(), "");
                text = text.substring(0, text.length() - 1) + more.substring(skipBlanks(more, 0));
            }
            int keyEnd = 0;
            while (keyEnd < text.length() && "=: \t\f".indexOf(text.charAt(keyEnd)) < 0)
                keyEnd += text.charAt(keyEnd) == '\\' ? 2 : 1;
            int valueStart = skipBlanks(text, keyEnd);
            if (text.startsWith("=", valueStart) || text.startsWith(":", valueStart))
                valueStart = skipBlanks(text, valueStart + 1);
            put(unescape(text.substring(0, keyEnd)), unescape(text.substring(valueStart)));
        }
    }

    private static int skipBlanks(String text, int index) {
        while (index < text.length() && " \t\f".indexOf(text.charAt(index)) >= 0) index++;
        return index;
    }

    private static boolean isContinued(String text) {
        int backslashes = 0;
        while (text.startsWith("\\", text.length() - 1 - backslashes)) backslashes++;
        return backslashes % 2 == 1;
    }

    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\') {
                c = text.charAt(++i);
                if (c == 'u') {
                    if (i + 4 >= text.length()) throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
                    c = (char) Integer.parseInt(text.substring(i + 1, i + 5), 16);
                    i += 4;
                } else if (CONTROL_LETTERS.indexOf(c) >= 0) {
                    c = CONTROLS.charAt(CONTROL_LETTERS.indexOf(c));
                }
            }
            plain.append(c);
        }
        return plain.toString();
    }

    public void store(OutputStream out, String comment) throws IOException {
        write(new OutputStreamWriter(out, "ISO-8859-1"), comment, true);
    }

    public void store(Writer out, String comment) throws IOException { write(out, comment, false); }

    private void write(Writer out, String comment, boolean asciiOnly) throws IOException {
        if (comment != null) out.write("#" + comment.replace("\n", "\n#") + "\n");
        out.write("#" + new Date() + "\n");
        for (Map.Entry<Object, Object> entry : entrySet())
            out.write(escape((String) entry.getKey(), true, asciiOnly) + "="
                    + escape((String) entry.getValue(), false, asciiOnly) + "\n");
        out.flush();
    }

    private static String escape(String text, boolean isKey, boolean asciiOnly) {
        StringBuilder escaped = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (CONTROLS.indexOf(c) >= 0) {
                escaped.append('\\').append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(c)));
            } else if (asciiOnly && (c < ' ' || c > '~')) {
                escaped.append(String.format("\\u%04X", (int) c));
            } else {
                boolean special = "=:#!\\".indexOf(c) >= 0 || (c == ' ' && (isKey || escaped.length() == 0));
                escaped.append(special ? "\\" : "").append(c);
            }
        }
        return escaped.toString();
    }
}
