import java.util.ArrayList;
import java.util.List;

/** Something here keeps 40 MB alive. */
public class FindTheLeak {
    static class Student {
        byte[] photo = new byte[200 * 1024];
    }

    public static void main(String[] args)
            throws InterruptedException {
        List<Student> students = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            students.add(new Student());
            Thread.sleep(10);
        }
        System.gc();
        Thread.sleep(1000); // stop: kept
        students.clear(); // stop: dump
        System.gc();
        Thread.sleep(1000); // stop: freed
    }
}
