import java.util.ArrayList;
import java.util.List;

/** "Aa" and "BB" have one hash code, so the 64 strings of six such pairs share a bucket in a table of any size. */
public class CollidingStrings {
    static final List<String> KEPT = new ArrayList<String>();

    public static void main(String[] args) {
        for (int bits = 0; bits < 64; bits++) {
            StringBuilder text = new StringBuilder();
            for (int pair = 0; pair < 6; pair++) {
                text.append((bits >> pair & 1) == 0 ? "Aa" : "BB");
            }
            KEPT.add(text.toString().intern());
        }
        System.out.println(KEPT.get(5) == "BBAaBBAaAaAa");
    }
}
