import java.util.ArrayList;
import java.util.List;

/** In a tiny heap, Parallel runs out of room before its averages let it call the overhead too high. */
public class FillsQuickly {
    public static void main(String[] args) {
        List<Object> kept = new ArrayList<>();
        while (true) kept.add(new Object());
    }
}
