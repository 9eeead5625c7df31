public class Looping {
    static volatile boolean stop;
    static long sum;

    static void add(int turns) {
        for (int i = 0; i < turns; i++) {
            sum += new long[] {i}[0] * i; // adds
        }
    }

    static void drop(int turns) {
        for (int i = 0; i < turns; i++) new Looping();
    }

    public static void main(String[] args) throws InterruptedException {
        long start = System.nanoTime();
        switch (args[0]) {
            case "add": add(3_000_000); break;
            case "drop": drop(Integer.MAX_VALUE); break;
            case "stall":
                new Thread(() -> add(30_000_000), "adder").start();
                Thread.sleep(20);
                System.gc();
                break;
            default:
                Thread counter = new Thread(() -> {
                    long turns = 0;
                    while (!stop) turns++;
                    sum = turns;
                });
                counter.start();
                add(400_000);
                Thread.sleep(5000);
                stop = true;
                counter.join();
        }
        System.out.println(sum + " " + (System.nanoTime() - start) / 1_000_000);
    }
}
