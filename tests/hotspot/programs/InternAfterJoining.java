/** Which joined strings are new objects, and which of them intern() finds. */
public class InternAfterJoining {
    public static void main(String[] args) {
        String built = new StringBuilder("计算机").append("软件").toString();
        System.out.println(built.intern() == built);

        String joined = new String("a") + new String("b");
        String pooled = joined.intern();
        System.out.println((pooled == "ab") + " " + (joined == "ab"));

        String empty = "";
        String word = "abc";
        System.out.println(word + empty == word);
        System.out.println(empty + empty == "");
    }
}
