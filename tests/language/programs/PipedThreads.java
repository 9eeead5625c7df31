// jdks: 8 17
import java.io.*;

/** Two threads talk through a pipe that is smaller than the message. */
public class PipedThreads {
    interface Step {
        void run() throws IOException;
    }

    static void attempt(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            System.out.println(e);
        }
    }

    static Thread start(Step step) {
        Thread thread = new Thread(() -> attempt(step));
        thread.start();
        return thread;
    }

    public static void main(String[] args) throws Exception {
        PipedOutputStream sink = new PipedOutputStream();
        DataInputStream numbers = new DataInputStream(new PipedInputStream(sink, 16));
        start(() -> {
            try (DataOutputStream out = new DataOutputStream(sink)) {
                for (int i = 1; i <= 100; i++) out.writeInt(-i);
            }
        });
        int sum = 0;
        for (int i = 0; i < 100; i++) sum += numbers.readInt();
        System.out.println(sum + " " + numbers.read());

        PipedReader source = new PipedReader();
        PipedWriter writer = new PipedWriter(source);
        start(() -> {
            writer.write("你好\nsecond line\n");
            writer.close();
        });
        new BufferedReader(source).lines().forEach(System.out::println);

        attempt(() -> new PipedInputStream().read());
        attempt(() -> new PipedOutputStream().write(1));
        attempt(() -> new PipedInputStream(sink));
        PipedInputStream forgotten = new PipedInputStream();
        PipedOutputStream unclosed = new PipedOutputStream(forgotten);
        start(() -> unclosed.write(new byte[] {1, 2})).join();
        System.out.println(forgotten.available() + " " + forgotten.read(new byte[10]));
        attempt(forgotten::read);
        forgotten.close();
        attempt(() -> unclosed.write(3));
    }
}
