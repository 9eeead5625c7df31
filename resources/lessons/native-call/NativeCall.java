/** One thread waits inside Thread.sleep, a native. */
public class NativeCall extends Thread {
    @Override
    public void run() {
        try {
            Thread.sleep(1000); // stop: java
        } catch (InterruptedException e) {
            return;
        }
        System.out.println("awake"); // stop: back
    }

    public static void main(String[] args)
            throws InterruptedException {
        Thread sleeper = new NativeCall();
        sleeper.setName("sleeper");
        sleeper.start();
        Thread.sleep(100);
        System.out.println(sleeper.getState());
        sleeper.join(); // stop: inside
    }
}
