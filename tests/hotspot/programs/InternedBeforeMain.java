/** Which everyday words the JVM has interned before main. Each is spelt backwards, so that this class interns none. */
public class InternedBeforeMain {
    public static void main(String[] args) {
        for (String backwards : args) {
            String word = new StringBuilder(backwards).reverse().toString();
            if (word.intern() != word) {
                System.out.println(word);
            }
        }
    }
}
