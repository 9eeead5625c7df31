import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.Scanner;

// jdks: 8 17
/** Reading tokens and lines, with the usual mistakes. */
public class ScannerInput {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt();
        double total = 0;
        for (int i = 0; i < count; i++) total += in.nextDouble();
        System.out.println(total + " rest of the line: '" + in.nextLine() + "' name: " + in.nextLine());
        try {
            in.nextInt();
        } catch (InputMismatchException e) {
            System.out.println(e + " on " + in.next());
        }
        try {
            in.nextInt();
        } catch (InputMismatchException e) {
            System.out.println(e + " but " + in.nextLong());
        }
        while (in.hasNext())
            System.out.println(in.hasNextInt()    ? "int " + in.nextInt()
                            : in.hasNextBoolean() ? "boolean " + in.nextBoolean()
                                                  : "word " + in.next());
        System.out.println(in.hasNextLine() + " '" + in.nextLine() + "' " + in.hasNextLine());
        try {
            in.nextLine();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
        in.close();
        try {
            in.next();
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
        Scanner fields = new Scanner("a, b,,c ,ff").useDelimiter("\\s*,\\s*");
        for (int i = 0; i < 4; i++) System.out.print("<" + fields.next() + ">");
        System.out.println(fields.nextInt(16) + " " + new Scanner("all\nof it").useDelimiter("\\A").next());
    }
}
