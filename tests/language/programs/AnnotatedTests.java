import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;

// jdks: 8 17
/** A small test runner that finds its tests by their annotations. */
public class AnnotatedTests {
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Test {
        int order();
        String[] tags() default {};
        Class<?> expected() default void.class;
        ElementType kind() default ElementType.METHOD;
        double seconds() default 0.5;
    }
    @Inherited
    @Retention(RetentionPolicy.RUNTIME)
    @interface Suite {
        String value();
    }
    @interface Forgotten {}

    @Suite("basics")
    @Forgotten
    static class Base {}

    static class Sample extends Base {
        @Test(order = 2, tags = {"slow", "io"}, expected = Error.class)
        void second() {
            System.out.println("second runs");
        }

        @Test(order = 1, kind = ElementType.TYPE)
        void first() {
            System.out.println("first runs");
        }

        void helper() {}
    }

    public static void main(String[] args) throws Exception {
        System.out.println(
                Arrays.toString(Sample.class.getAnnotations()) + Sample.class.getDeclaredAnnotations().length);
        Method[] tests = Arrays.stream(Sample.class.getDeclaredMethods())
                                 .filter(method -> method.isAnnotationPresent(Test.class))
                                 .sorted(Comparator.comparing(method -> method.getAnnotation(Test.class).order()))
                                 .toArray(Method[]::new);
        for (Method method : tests) {
            Test test = method.getAnnotation(Test.class);
            System.out.println(
                    Arrays.toString(test.tags()) + " " + test.expected() + " " + test.kind() + " " + test.seconds());
            method.invoke(new Sample());
        }
    }
}
