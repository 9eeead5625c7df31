import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;

/** java.util.Arrays on every type of element. */
public class ArrayTools {
    public static void main(String[] args) {
        int[] numbers = new Random(1).ints(60, -50, 50).toArray();
        Arrays.sort(numbers);
        System.out.println(Arrays.toString(numbers) + " " + Arrays.binarySearch(numbers, 7) + " "
                + Arrays.binarySearch(numbers, 99) + " " + Arrays.hashCode(numbers));
        double[] reals = {2.5, Double.NaN, -0.0, 0.0, -7, Double.NEGATIVE_INFINITY, -1e-3};
        Arrays.sort(reals);
        System.out.println(
                Arrays.toString(reals) + " " + Arrays.binarySearch(reals, 0.0) + " " + Arrays.hashCode(reals));
        char[] letters = "mississippi".toCharArray();
        Arrays.sort(letters, 2, 9);
        System.out.println(letters);
        long[] wide = new long[7];
        Arrays.fill(wide, 1, 6, 1L << 40);
        System.out.println(Arrays.toString(Arrays.copyOfRange(wide, 4, 9)));
        boolean[] flags = new boolean[3];
        Arrays.fill(flags, true);
        System.out.println(Arrays.toString(Arrays.copyOf(flags, 4)) + Arrays.hashCode(flags));
        byte[] bytes = {3, -1, 2};
        System.out.println(Arrays.compare(bytes, new byte[] {3, 5}) + " " + Arrays.mismatch(bytes, new byte[] {3, -1})
                + " " + Arrays.equals(bytes, bytes.clone()));
        int[][] grid = {{1, 2}, {3}, null};
        Object[] self = {1, null};
        self[1] = self;
        System.out.println(Arrays.deepToString(grid) + Arrays.deepToString(self) + Arrays.deepHashCode(grid) + " "
                + Arrays.deepEquals(grid, new int[][] {{1, 2}, {3}, null}));
        String[] words =
                "sorting objects is stable so words of one length keep the order in which they were first written down"
                        .split(" ");
        Arrays.sort(words, Comparator.comparingInt(String::length));
        System.out.println(String.join(" ", words));
        Arrays.setAll(words, i -> "w" + i * i);
        System.out.println(Arrays.asList(Arrays.copyOf(words, 3)));
        try {
            Arrays.sort(numbers, 5, 2);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
        try {
            Arrays.fill(numbers, 0, 99, 0);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e);
        }
    }
}
