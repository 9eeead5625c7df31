// jdks: 8 17 21
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;

/** A mapped file is read and written as memory, and stays mapped until its buffer is collected. */
public class MappedRecords {
    static final Path DATA = Paths.get("records.dat");

    static BufferPoolMXBean pool(String name) {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals(name)).findFirst().get();
    }

    static void report() {
        BufferPoolMXBean mapped = pool("mapped");
        System.out.println(mapped.getCount() + " mapped, " + mapped.getTotalCapacity() + " in "
                + mapped.getMemoryUsed() + "; direct over 1 MB: " + (pool("direct").getMemoryUsed() > 1 << 20));
    }

    static void work() throws IOException {
        MappedByteBuffer all;
        MappedByteBuffer part;
        MappedByteBuffer own;
        try (RandomAccessFile file = new RandomAccessFile(DATA.toFile(), "rw")) {
            FileChannel channel = file.getChannel();
            all = channel.map(MapMode.READ_WRITE, 0, 8 << 20);
            all.put("HEAD".getBytes()).putInt(5000, 42);
            file.seek(5000);
            System.out.println(file.length() + " " + file.readInt());
            file.writeLong(7);
            part = channel.map(MapMode.READ_ONLY, 5000, 12);
            System.out.println(part.getInt() + " " + part.getLong() + " " + part.isReadOnly() + " " + part.isDirect());
            own = channel.map(MapMode.PRIVATE, 0, 4);
            own.put(0, (byte) 'D');
            System.out.println((char) own.get(0) + " " + (char) all.get(0));
            System.out.println(channel.map(MapMode.READ_ONLY, 0, 0).capacity());
            try (FileChannel copy = FileChannel.open(
                         Paths.get("copy.dat"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                copy.write(own);
            }
        }
        all.asIntBuffer().put(1250, 43);
        all.force();
        System.out.println(part.getInt(0) + " " + ByteBuffer.wrap(Files.readAllBytes(Paths.get("copy.dat"))).getChar());
        report();
        System.out.println(all.capacity() + part.capacity() + own.capacity());
        try {
            part.put(0, (byte) 1);
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        work();
        System.gc();
        Thread.sleep(200);
        report();
        try (FileChannel channel = FileChannel.open(DATA)) {
            System.out.println(channel.map(MapMode.READ_ONLY, 0, channel.size()).getInt(5000));
            for (MapMode mode : new MapMode[] {MapMode.READ_WRITE, MapMode.READ_ONLY}) {
                try {
                    channel.map(mode, 0, channel.size() + 1);
                } catch (IOException | RuntimeException e) {
                    System.out.println(mode + " " + e);
                }
            }
        }
    }
}
