// jdks: 17 21
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What goes wrong with object streams. Editing a name in the bytes plays a later version of a class. */
public class SerialMishaps {
    static class Engine {}

    static class Car implements Serializable {
        Engine engine = new Engine();
    }

    static class Base {
        Base(int required) {}
    }

    static class Derived extends Base implements Serializable {
        Derived() { super(1); }
    }

    static class Shy implements Externalizable {
        public void writeExternal(ObjectOutput out) {}

        public void readExternal(ObjectInput in) {}
    }

    static class NoteV1 implements Serializable {
        private static final long serialVersionUID = 5;
        String text = "hello";
        int dropped = 3;
    }

    static class Stamped implements Serializable {
        String stamp;

        private void readObjectNoData() { stamp = "no data"; }
    }

    static class NoteV2 extends Stamped {
        private static final long serialVersionUID = 5;
        String text;
        int added = 9;

        public String toString() { return text + " " + added + " " + stamp; }
    }

    static class NoteV3 implements Serializable {
        String text;
    }

    static class NoteV4 implements Serializable {
        private static final long serialVersionUID = 5;
        long dropped;
    }

    static class NoteV5 implements Serializable {
        private static final long serialVersionUID = 5;
        Integer text;
    }

    static class NoteV6 {}

    enum Colour { RED }

    record Range(int low, int high, List<String> tags) implements Serializable {
        static boolean strict;

        Range {
            if (strict && low > high) throw new IllegalArgumentException(low + " > " + high);
        }
    }

    static class Refusal extends Exception {
        final int code = 7;

        Refusal(Throwable cause) { super("refused", cause); }
    }

    interface Step {
        Object run() throws Exception;
    }

    static void attempt(Step step) {
        try {
            System.out.println(step.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static byte[] save(Object... objects) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjectOutputStream out = new ObjectOutputStream(bytes);
        for (Object object : objects) out.writeObject(object);
        return bytes.toByteArray();
    }

    static ObjectInputStream open(byte[] bytes) throws IOException {
        return new ObjectInputStream(new ByteArrayInputStream(bytes));
    }

    static ObjectInputStream edited(byte[] bytes, String from, String to) throws IOException {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        return open(text.replace(from, to).getBytes(StandardCharsets.ISO_8859_1));
    }

    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjectOutputStream out = new ObjectOutputStream(bytes);
        out.writeLong(1);
        attempt(() -> {
            out.writeObject(new Car());
            return "written";
        });
        ObjectInputStream in = open(bytes.toByteArray());
        try {
            in.readObject();
        } catch (OptionalDataException e) {
            System.out.println(e.length + " " + e.eof + " " + in.readLong());
        }
        attempt(in::readInt);
        attempt(in::readObject);
        attempt(() -> {
            out.defaultWriteObject();
            return "written";
        });

        attempt(() -> open(save(new Derived())).readObject());
        attempt(() -> open(save(new Shy())).readObject());
        for (char version = '2'; version <= '7'; version++) {
            String name = "NoteV" + version;
            attempt(() -> edited(save(new NoteV1()), "NoteV1", name).readObject());
        }
        ObjectInputStream rest = edited(save(new ArrayList<>(List.of(new NoteV1(), 1)), "next"), "NoteV1", "NoteV9");
        attempt(rest::readObject);
        attempt(rest::readObject);
        attempt(() -> edited(save(Colour.RED), "RED", "TAN").readObject());

        attempt(() -> open("plain text".getBytes()));
        attempt(() -> open(new byte[0]));
        attempt(() -> open(java.util.Arrays.copyOf(save(new NoteV1()), 30)).readObject());
        ByteArrayOutputStream appended = new ByteArrayOutputStream();
        appended.write(save("first"));
        appended.write(save("second"));
        ObjectInputStream twice = open(appended.toByteArray());
        attempt(twice::readObject);
        attempt(twice::readObject);

        byte[] range = save(new Range(5, 1, new ArrayList<>(List.of("a"))));
        System.out.println(java.util.Base64.getEncoder().encodeToString(range));
        attempt(() -> open(range).readObject());
        Range.strict = true;
        attempt(() -> open(range).readObject());

        Refusal refusal = (Refusal) open(save(new Refusal(new IllegalStateException("why")))).readObject();
        System.out.println(refusal + " " + refusal.getCause() + " " + refusal.getStackTrace()[0]);
    }
}
