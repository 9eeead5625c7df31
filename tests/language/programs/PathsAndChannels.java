import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Paths, the whole-file methods of Files, and channels. */
public class PathsAndChannels {
    public static void main(String[] args) throws IOException {
        Path odd = Paths.get("a", "b/../c/./d.txt");
        System.out.println(odd.normalize() + " " + odd.getFileName() + " " + odd.getNameCount() + " "
                + Path.of("a/x").relativize(odd.normalize()) + " " + odd.startsWith("a"));
        Path source = Files.createDirectories(Path.of("work/in")).resolve("words");
        Files.write(source, List.of("alpha", "beta"));
        Files.writeString(source, "gamma\n", StandardOpenOption.APPEND);
        System.out.println(Files.readAllLines(source) + " " + Files.size(source));
        Path target = source.resolveSibling("tail");
        try (FileChannel in = FileChannel.open(source);
                FileChannel out = FileChannel.open(target, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            System.out.println(in.transferTo(6, 100, out) + " " + in.position() + " " + out.position());
            out.write(ByteBuffer.wrap("Z".getBytes()), 0);
            out.truncate(7);
            ByteBuffer head = ByteBuffer.allocate(5);
            System.out.println(in.read(head) + new String(head.array()));
        }
        System.out.println(Files.readString(Files.move(target, Path.of("work/moved"))));
        Files.copy(source, target);
        Files.walk(Path.of("work")).sorted().forEach(System.out::println);
        try {
            Files.createFile(target);
        } catch (IOException e) {
            System.out.println(e.getClass().getSimpleName());
        }
        try {
            Files.delete(Path.of("work"));
        } catch (IOException e) {
            System.out.println(e.getClass().getSimpleName());
        }
        try {
            Files.readAllBytes(Path.of("missing"));
        } catch (IOException e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }
}
