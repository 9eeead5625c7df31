package jvmlab.vm;

/** What differs between JDK versions. A trait is named "topic.trait", after its file in resources/profiles. */
public final class Traits {
    private Traits() {}

    public static native boolean isOn(String trait);

    public static native int number(String trait);

    /** Null if the trait's text is empty. */
    public static native String text(String trait);

    /** The trait's text with {0}, {1} and so on filled in; null where this JDK gives no message. */
    public static String message(String trait, Object... values) {
        String text = text(trait);
        if (text == null) return null;
        StringBuilder message = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '{') {
                message.append(values[text.charAt(i + 1) - '0']);
                i += 2;
            } else {
                message.append(text.charAt(i));
            }
        }
        return message.toString();
    }
}
