import java.lang.reflect.Modifier;
import java.util.Arrays;

/** What a Class says of itself, for each kind of class. */
public class ClassNames {
    private enum Level {
        LOW,
        HIGH {
            @Override
            public String toString() {
                return "high";
            }
        }
    }
    sealed interface Shape permits Point {}

    record Point(int x, String label) implements Shape {}

    protected abstract class Inner {}

    public static void main(String[] args) throws Exception {
        class Local {}

        Class<?>[] types = {int.class, void.class, String[][].class, java.util.Map.Entry.class, Level.class,
                Shape.class, Point.class, Inner.class, Local.class, new Object(){}.getClass()};
        for (Class<?> type : types) {
            System.out.println(type + " | " + type.getSimpleName() + " | " + type.getCanonicalName() + " | "
                    + type.getTypeName() + " | " + Modifier.toString(type.getModifiers()));
            System.out.println("  " + type.getSuperclass() + " " + Arrays.toString(type.getInterfaces()) + " in "
                    + type.getEnclosingClass() + " " + type.isMemberClass() + " " + type.isLocalClass() + " "
                    + type.isAnonymousClass() + " " + type.getPackageName());
        }
        System.out.println(Arrays.toString(Level.class.getEnumConstants()) + Level.HIGH.getDeclaringClass()
                + Level.valueOf("LOW"));
        System.out.println(Arrays.toString(Point.class.getRecordComponents())
                + Arrays.toString(Shape.class.getPermittedSubclasses()));
        System.out.println(Point.class.getRecordComponents()[1].getAccessor().invoke(new Point(1, "origin")));
        System.out.println(Object[].class.isAssignableFrom(String[][].class) + " "
                + Object.class.isAssignableFrom(int.class) + " " + Number.class.isInstance(1));
        try {
            Level.valueOf("MIDDLE");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        try {
            String.class.getDeclaredField("value").setAccessible(true);
        } catch (RuntimeException e) {
            System.out.println(e.getClass());
        }
    }
}
