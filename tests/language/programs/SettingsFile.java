import java.io.IOException;
import java.io.StringReader;
import java.util.Base64;
import java.util.Properties;
import java.util.TreeSet;

/** Properties and Base64. */
public class SettingsFile {
    public static void main(String[] args) throws IOException {
        Properties defaults = new Properties();
        defaults.setProperty("port", "80");
        Properties settings = new Properties(defaults);
        settings.load(new StringReader(
                "# comment\nhost = example.org\npath:/a\\\n   /b\nkey\\ with\\=signs value\\t\\u0041\nempty\n"));
        System.out.println(settings + " " + settings.getProperty("port") + " " + settings.getProperty("user", "guest")
                + " " + new TreeSet<>(settings.stringPropertyNames()));
        java.io.StringWriter saved = new java.io.StringWriter();
        settings.store(saved, "saved");
        saved.toString().lines().skip(2).forEach(System.out::println);
        for (String text : new String[] {"", "a", "ab", "abc", "??>>"}) {
            String encoded = Base64.getEncoder().encodeToString(text.getBytes());
            System.out.println(encoded + " " + Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes())
                    + " " + new String(Base64.getDecoder().decode(encoded)));
        }
        try {
            Base64.getDecoder().decode("a!bc");
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
