// jdks: 8 17 21
import java.io.*;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;

/** Objects go to a file and come back: what is kept, what is lost, and the bytes in between. */
public class SavedObjects {
    static class Being {
        String origin = "made by the constructor";

        Being() { System.out.println("Being()"); }
    }

    static class Person extends Being implements Serializable {
        private static final long serialVersionUID = 1L;
        static int population;
        final String name;
        int age;
        transient String password = "secret";
        Person friend;

        Person(String name, int age) {
            System.out.println("Person()");
            this.name = name;
            this.age = age;
            origin = "changed";
        }
    }

    static class Student extends Person implements Comparable<Student>, Cloneable {
        static final Object LOCK = new Object();
        double[] marks = {1.5, 2};
        char grade = 'é';
        boolean enrolled = true;
        byte year = -2;
        short room = 300;
        long id = 1L << 40;
        float height = 1.7f;
        Level level = Level.HIGH;
        Class<?> kind = int.class;
        String[][] timetable = {{"数学", null}, {}};

        Student(String name) { super(name, 20); }

        public int compareTo(Student other) { return 0; }
    }

    enum Level { LOW, HIGH { } }

    static class Account implements Serializable {
        String owner = "ann";
        transient String pin = "1234";

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeUTF(new StringBuilder(pin).reverse().toString());
            out.writeObject("never read");
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.registerValidation(() -> System.out.println("validated " + pin), 0);
            in.defaultReadObject();
            pin = new StringBuilder(in.readUTF()).reverse().toString();
        }
    }

    public static class Point implements Externalizable {
        int x;
        String label;

        public Point() { System.out.println("Point()"); }

        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeInt(x);
            out.writeObject(label);
        }

        public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
            x = in.readInt();
            label = (String) in.readObject();
        }
    }

    static class Singleton implements Serializable {
        static final Singleton INSTANCE = new Singleton();

        private Object readResolve() { return INSTANCE; }
    }

    static class Heavy implements Serializable {
        Object writeReplace() { return "a stand-in"; }
    }

    static class Renamed implements Serializable {
        private static final ObjectStreamField[] serialPersistentFields = {new ObjectStreamField("cents", long.class)};
        double euros = 2.5;

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.putFields().put("cents", (long) (euros * 100));
            out.writeFields();
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            euros = in.readFields().get("cents", 0L) / 100.0;
        }
    }

    static class Echo implements InvocationHandler, Serializable {
        public Object invoke(Object proxy, Method method, Object[] arguments) { return method.getName(); }
    }

    static byte[] save(Object... objects) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            for (Object object : objects) out.writeObject(object);
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(Object object) throws Exception {
        byte[] bytes = save(object);
        for (int i = 0; i < bytes.length; i++) System.out.printf(i % 48 == 47 ? "%02x%n" : "%02x", bytes[i]);
        System.out.println();
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }

    public static void main(String[] args) throws Exception {
        Student ann = new Student("Ann");
        ann.friend = new Person("Bob", 31);
        ann.friend.friend = ann;
        Student twin = copy(ann);
        System.out.println(twin.name + twin.age + " " + twin.password + " " + twin.origin + " "
                + (twin.friend.friend == twin) + " " + (twin.level == Level.HIGH) + " " + twin.kind);
        System.out.println(Arrays.toString(twin.marks) + twin.grade + twin.enrolled + twin.year + twin.room + twin.id
                + twin.height + Arrays.deepToString(twin.timetable));
        System.out.println(ObjectStreamClass.lookup(Student.class) + " " + ObjectStreamClass.lookup(Being.class));
        System.out.println(Arrays.toString(ObjectStreamClass.lookup(Person.class).getFields()));

        System.out.println(SavedObjects.<Account>copy(new Account()).pin);
        Point point = new Point();
        point.x = 7;
        point.label = "p";
        point = copy(point);
        System.out.println(point.label + point.x);
        System.out.println(copy(Singleton.INSTANCE) == Singleton.INSTANCE);
        System.out.println((Object) copy(new Heavy()));
        System.out.println(SavedObjects.<Renamed>copy(new Renamed()).euros);
        Object proxy = Proxy.newProxyInstance(Echo.class.getClassLoader(), new Class<?>[] {Runnable.class}, new Echo());
        System.out.println(copy(proxy).toString());

        char[] letters = new char[70_000];
        Arrays.fill(letters, 'x');
        File file = new File("people.ser");
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(file))) {
            out.writeInt(42);
            out.write(new byte[3000]);
            out.writeObject(new String(letters));
            Person bob = ann.friend;
            bob.friend = null;
            out.writeObject(bob);
            bob.age++;
            out.writeObject(bob);
            out.writeUnshared(bob);
            bob.age++;
            out.reset();
            out.writeObject(bob);
        }
        System.out.println(file.length());
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(new FileInputStream(file)))) {
            System.out.println(in.available() + " " + in.readInt());
            in.readFully(new byte[3000]);
            System.out.println(((String) in.readObject()).length());
            while (true) System.out.println("age " + ((Person) in.readObject()).age);
        } catch (EOFException end) {
            System.out.println(end);
        }
    }
}
