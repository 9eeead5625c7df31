import java.util.ArrayList;
import java.util.List;

/** Holds a known set of objects and threads, and waits for a line of input while the tools look at it. */
public class Leak {
    static class Car {
        final byte[] trunk = new byte[1000];
    }

    static final List<Car> cars = new ArrayList<Car>();

    static void start(String name, final Object first, final Object second) {
        Thread thread = new Thread(name) {
            @Override
            public void run() {
                try {
                    synchronized (first) {
                        Thread.sleep(100);
                        synchronized (second) {
                            second.wait();
                        }
                    }
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            }
        };
        thread.setDaemon(true);
        thread.start();
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 2500; i++) {
            Car car = new Car();
            if (i < 2000) cars.add(car);
        }
        Object left = new Object();
        Object right = new Object();
        start("left-first", left, right);
        start("right-first", right, left);
        start("waiter", cars, cars);
        Thread.sleep(500);
        System.out.println("ready");
        System.in.read();
    }
}
