// jdks: 8 17 21
/** How a StringBuilder's capacity grows, and its editing methods. */
public class BuilderGrowth {
    public static void main(String[] args) {
        StringBuilder text = new StringBuilder();
        for (int capacity = 0; text.length() < 600; text.append('x')) {
            if (text.capacity() != capacity) System.out.print((capacity = text.capacity()) + " ");
        }
        System.out.println(
                new StringBuilder("abc").capacity() + " " + new StringBuilder(2).append("a longer text").capacity());
        text.setLength(3);
        text.trimToSize();
        text.append(-12)
                .append(3.5f)
                .append(true)
                .append((Object) null)
                .append(new char[] {'o', 'k'})
                .insert(0, "虚拟")
                .appendCodePoint(0x1F600);
        System.out.println(text + " " + text.length() + " " + text.capacity() + " " + text.indexOf("true"));
        System.out.println(text.reverse().deleteCharAt(2).replace(3, 6, "-").delete(8, 100).insert(4, 7L));
        text.setCharAt(2, 'é');
        text.append(text).setLength(22);
        System.out.println(text.toString().replace('\0', '.') + new StringBuffer("shared").insert(0, 1).reverse());
        try {
            text.charAt(22);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e);
        }
        try {
            text.insert(23, "x");
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e);
        }
    }
}
