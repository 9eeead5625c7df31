package java.lang;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;

/** Lines to and from the console, as JDK 25 offers them to small programs. */
public final class IO {
    private static BufferedReader input;

    private IO() {}

    public static void print(Object value) { System.out.print(value); }

    public static void println(Object value) { System.out.println(value); }

    public static void println() { System.out.println(); }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static synchronized String readln() {
        if (input == null) input = new BufferedReader(new InputStreamReader(System.in));
        try {
            return input.readLine();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
