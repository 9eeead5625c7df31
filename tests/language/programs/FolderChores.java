// jdks: 11 17
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.*;

/** Writes a small tree of files, searches it, parses it and deletes it. */
public class FolderChores {
    public static void main(String[] args) throws IOException {
        Path deepest = Path.of("project", "src", "old");
        Files.createDirectories(deepest);
        Path root = deepest.subpath(0, 1);
        try (Formatter out = new Formatter("project/src/Main.java")) {
            out.format("x1 = -%.2f * .5; // gone%n/* also%ngone */ say(\"a\\tb\\101\", 'c') - 7%n", 3.14159);
        }
        Files.write(root.resolve("notes.txt"), "中文".getBytes(Charset.forName("GBK")));
        Files.writeString(root.resolve("src/old/Draft.java"), "\uFFFD is allowed");

        Set<String> seen = new TreeSet<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(root, "[!x]*.{txt,md}")) {
            for (Path entry : entries) seen.add("glob " + entry);
        }
        Files.find(root, 9, (path, attributes) -> attributes.isRegularFile() && attributes.size() > 10)
                .forEach(path -> seen.add("large " + path));
        System.out.println(seen + " " + Files.isSameFile(root, root.resolve("src/..")));

        System.out.println(Files.readAllLines(root.resolve("src/old/Draft.java")));
        try {
            Files.readAllLines(root.resolve("notes.txt"));
        } catch (MalformedInputException e) {
            System.out.println(e + ", but " + Files.readString(root.resolve("notes.txt"), Charset.forName("GBK")));
        }
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap("a中".getBytes(StandardCharsets.UTF_8), 0, 3));
        } catch (MalformedInputException e) {
            System.out.println(e);
        }

        StreamTokenizer tokens = new StreamTokenizer(Files.newBufferedReader(root.resolve("src/Main.java")));
        tokens.ordinaryChar('/');
        tokens.slashSlashComments(true);
        tokens.slashStarComments(true);
        tokens.eolIsSignificant(true);
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) System.out.println(tokens);

        PushbackInputStream joined = new PushbackInputStream(new SequenceInputStream(
                new ByteArrayInputStream("ab".getBytes()), new ByteArrayInputStream("cd".getBytes())));
        joined.unread(Character.toUpperCase(joined.read()));
        PushbackReader reader = new PushbackReader(new InputStreamReader(joined), 2);
        reader.unread("> ".toCharArray());
        System.out.println(new BufferedReader(reader).readLine());
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        closed.print("lost");
        System.out.println(closed.checkError());

        seen.clear();
        Files.walkFileTree(root, new SimpleFileVisitor<Path>() {
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                seen.add(file.getFileName() + ":" + attributes.size());
                Files.delete(file);
                return FileVisitResult.CONTINUE;
            }

            public FileVisitResult postVisitDirectory(Path directory, IOException failure) throws IOException {
                System.out.println("removing " + directory);
                Files.delete(directory);
                return FileVisitResult.CONTINUE;
            }
        });
        System.out.println(seen + " " + Files.exists(root));
    }
}
