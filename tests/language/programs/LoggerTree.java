// jdks: 11 17
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.logging.*;

/** Levels pass down the tree of loggers, and records pass up it. */
public class LoggerTree {
    static final Logger SHOP = Logger.getLogger("shop");
    static final Logger CART = Logger.getLogger("shop.web.cart");

    static class Brief extends Formatter {
        public String format(LogRecord record) {
            return record.getLevel() + " " + record.getLoggerName() + " " + formatMessage(record) + "\n";
        }
    }

    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Handler dated = new StreamHandler(bytes, new SimpleFormatter());
        dated.publish(new LogRecord(Level.INFO, "dated"));
        dated.close();
        System.out.print(bytes.toString().replaceAll("^\\w{3} \\d\\d, \\d{4} \\d+:\\d\\d:\\d\\d [AP]M", "DATE"));

        System.setProperty("java.util.logging.SimpleFormatter.format", "[%4$-7s] %2$s: %5$s%6$s%n");
        Logger.getLogger("").getHandlers()[0].setFormatter(new SimpleFormatter());
        CART.info("opened");
        CART.fine("hidden by the logger");
        SHOP.setLevel(Level.ALL);
        CART.fine("hidden by the console's handler");
        CART.log(Level.WARNING, "{0} items cost {1}", new Object[] {3, 1234.5});
        CART.log(Level.SEVERE, "failed", new IllegalStateException("empty"));
        Logger.getGlobal().warning(() -> "made lazily");
        System.out.println(CART.getParent().getName() + " " + CART.getLevel() + " " + CART.isLoggable(Level.FINEST)
                + " " + Level.parse("800") + " " + Level.CONFIG.intValue());

        FileHandler file = new FileHandler("shop.log");
        file.setFormatter(new Brief());
        SHOP.addHandler(file);
        SHOP.setUseParentHandlers(false);
        CART.setFilter(record -> !record.getMessage().contains("password"));
        CART.entering("Cart", "add", "milk");
        CART.info("password is 1234");
        CART.config("only in the file");
        CART.exiting("Cart", "add", true);
        file.close();
        Files.readAllLines(Paths.get("shop.log")).forEach(System.out::println);
    }
}
