/** Copies those lines of its input that are already interned. It uses no class that start-up has not loaded. */
public class Interned {
    public static void main(String[] args) throws Exception {
        char[] line = new char[256];
        int length = 0;
        StringBuilder found = new StringBuilder();
        for (int next = System.in.read(); next >= 0; next = System.in.read()) {
            if (next != '\n') {
                line[length++] = (char) next;
                continue;
            }
            String word = new String(line, 0, length);
            if (word.intern() != word) {
                found.append(word).append('\n');
            }
            length = 0;
        }
        System.out.print(found);
    }
}
