import java.io.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Copies 32 MB in two ways. */
public class FileCopy {
    static final int MB = 1024 * 1024;

    static void byStream(InputStream in, OutputStream out)
            throws IOException {
        // With a stream
        byte[] chunk = new byte[MB];
        int n;
        while ((n = in.read(chunk)) >= 0) {
            out.write(chunk, 0, n);
        }
        in.close();
        out.close();
    }

    static void byChannel(FileChannel in, FileChannel out)
            throws IOException {
        // With a channel
        ByteBuffer chunk =
            ByteBuffer.allocateDirect(MB);
        while (in.read(chunk) >= 0) {
            chunk.flip();
            out.write(chunk);
            chunk.clear();
        }
        in.close();
        out.close();
    }

    public static void main(String[] args)
            throws IOException {
        RandomAccessFile film =
            new RandomAccessFile("film", "rw");
        film.setLength(32 * MB);
        // The first channel loads classes, so it is not timed.
        FileChannel in = film.getChannel();
        byStream(new FileInputStream("film"), // stop: start
                 new FileOutputStream("copy"));
        byChannel(in, // stop: stream
                  new FileOutputStream("copy").getChannel());
        System.out.println("done"); // stop: direct
    }
}
