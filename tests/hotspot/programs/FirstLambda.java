/** The first lambda costs the JVM far more than the lambda itself. */
public class FirstLambda {
    public static void main(String[] args) {
        System.gc();
        Runnable task = () -> System.out.println("ran");
        task.run();
        System.gc();
    }
}
