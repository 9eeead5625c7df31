"""Users' own programs, in every form that `jvmlab run` takes."""

import subprocess
import zipfile

from support import CommandTest

ECHO = """package demo;
import java.io.*;
public class Echo {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null;) System.out.println("<" + line + ">");
        System.err.println("参数 " + String.join("|", args));
        System.exit(args.length);
    }
}
"""

WRITER = """import java.io.*;
public class Writer {
    public static void main(String[] args) throws IOException {
        int first = new FileInputStream("in.txt").read();
        for (String path : args) {
            try (OutputStream out = new FileOutputStream(path)) { out.write(first); }
        }
    }
}
"""

SEEKER = """public class Seeker {
    public static void main(String[] names) {
        for (String name : names) {
            try { Class.forName(name); } catch (ClassNotFoundException e) { System.out.println(e.getMessage()); }
        }
    }
}
"""

# With waits of a second, JDK 8 and 17 leave the same threads alive.
SPINNERS = """public class Spin {
    static boolean plain;
    static volatile boolean shared;
    static int rounds;
    int state;

    static void watch(String name, Runnable loop, Runnable stop) throws InterruptedException {
        Thread spinner = new Thread(loop);
        spinner.setDaemon(true);
        spinner.start();
        Thread.sleep(5);
        stop.run();
        spinner.join(5);
        System.out.println(name + " " + spinner.isAlive());
        plain = false;
    }

    public static void main(String[] args) throws Exception {
        Spin holder = new Spin();
        watch("volatile", () -> { while (!shared) {} }, () -> shared = true);
        watch("call", () -> { while (!plain) Thread.yield(); }, () -> plain = true);
        watch("own", () -> { while (rounds < 100000) rounds++; }, () -> {});
        watch("static", () -> { int turns = 0; while (!plain) turns++; }, () -> plain = true);
        watch("field", () -> { while (holder.state == 0) {} }, () -> holder.state = 1);
    }
}
"""


class Programs(CommandTest):
    def test_streams_arguments_and_status_are_those_of_java(self) -> None:
        self.write("my notes.java", b"\xef\xbb\xbf" + ECHO.replace("\n", "\r\n").encode())
        result = self.jvmlab("run", "-Xmx8m", "my notes.java", "--jdk", "-Xmx1", "", "--", stdin="a\nb", status=4)
        self.assertEqual(result.stdout, "<a>\n<b>\n")
        self.assertEqual(result.stderr, "参数 --jdk|-Xmx1||--\n")

    def test_another_encoding_must_be_named(self) -> None:
        self.write("src/Echo.java", ECHO.encode("gbk"))
        self.assertIn("--encoding", self.jvmlab("run", "src", status=1).stderr)
        self.assertEqual(self.jvmlab("run", "--encoding", "GBK", "src").stderr, "参数 \n")

    def test_compiled_classes_are_found_in_folders_and_jars(self) -> None:
        source = self.write("Echo.java", ECHO)
        subprocess.run(["javac", "--release", "11", "-encoding", "UTF-8", "-d", self.folder / "classes", source],
                       check=True)
        (self.folder / "lib").mkdir()
        with zipfile.ZipFile(self.folder / "lib/echo.jar", "w", zipfile.ZIP_DEFLATED) as jar:
            jar.write(self.folder / "classes/demo/Echo.class", "demo/Echo.class")
        with zipfile.ZipFile(self.folder / "app.jar", "w") as jar:
            jar.writestr("META-INF/MANIFEST.MF", "Main-Class: demo.\r\n Echo\r\nClass-Path: lib/echo.jar\r\n")
        for form in (["-cp", "none:classes", "demo.Echo"], ["-classpath", "lib/*", "demo/Echo"], ["-jar", "app.jar"],
                     ["classes/demo/Echo.class"]):
            with self.subTest(form):
                self.assertEqual(self.jvmlab("run", *form, "x", status=1, jdk_installed=False).stderr, "参数 x\n")
        self.write("use/Use.java", "class Use { public static void main(String[] a) throws Exception { Help.go(); } }")
        self.write("use/Help.java",
                   "class Help { static void go() throws Exception { demo.Echo.main(new String[0]); } }")
        self.write("use/Broken.java", "class Broken {")
        self.assertEqual(self.jvmlab("run", "-cp", "lib/echo.jar", "use/Use.java").stderr, "参数 \n")
        self.assertIn("no main manifest attribute", self.jvmlab("run", "-jar", "lib/echo.jar", status=1).stderr)
        self.write("cut.jar", (self.folder / "app.jar").read_bytes()[:40])
        self.assertIn("Invalid or corrupt jarfile", self.jvmlab("run", "-jar", "cut.jar", status=1).stderr)

    def test_source_without_javac_says_what_to_install(self) -> None:
        self.write("Echo.java", ECHO)
        self.assertIn("Install a JDK", self.jvmlab("run", "Echo.java", status=1, jdk_installed=False).stderr)

    def test_a_compile_error_names_its_line(self) -> None:
        self.write("A.java", "class A {\n  int x = ;\n}")
        self.assertTrue(self.jvmlab("run", "A.java", status=1).stderr.startswith("A.java:2: error:"))

    def test_what_the_library_lacks_is_named_as_missing(self) -> None:
        self.write("A.java", "class A {\n  java.awt.Point point;\n}")
        self.assertIn("A.java:2: missing from jvmlab's class library", self.jvmlab("run", "A.java", status=1).stderr)

    def test_a_class_sought_by_name_is_called_missing_only_if_its_whole_package_is(self) -> None:
        self.write("Seeker.java", SEEKER)
        missing = ["java.rmi.Remote", "javax.swing.JFrame", "com.sun.jdi.VirtualMachine"]
        slips = ["java.lang.Strin", "java.utl.List", "java.util.Map.Entry", "java.String", "com.mysql.jdbc.Driver"]
        for jdk in ("8", "17"):
            lines = self.jvmlab("run", "--jdk", jdk, "Seeker.java", *missing, *slips).stdout.splitlines()
            self.assertEqual(lines, [f"{name} (missing from jvmlab's class library)" for name in missing] + slips)

    def test_written_files_reach_the_host_only_under_the_folder_to_keep_them_in(self) -> None:
        self.write("work/Writer.java", WRITER)
        self.write("work/in.txt", "Z")
        self.jvmlab("run", "--keep-files", "kept", "work/Writer.java", "a.txt", "D:\\data\\b.txt", "/data/c.txt")
        found = sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob("?.txt"))
        self.assertEqual(found, ["kept/D/data/b.txt", "kept/a.txt", "kept/data/c.txt"])
        self.assertEqual((self.folder / "kept/a.txt").read_text(), "Z")

    def test_a_file_outside_the_folder_has_the_jdks_message_and_one_notice(self) -> None:
        self.write("Reader.java", """public class Reader { public static void main(String[] paths) {
            for (String path : paths)
                try { new java.io.FileReader(path); } catch (Exception e) { System.out.println(e.getMessage()); }
        } }""")
        run = self.jvmlab("run", "Reader.java", "/data/a.txt", "/data/b.txt")
        self.assertEqual(run.stdout.splitlines(), [f"/data/{name}.txt (No such file or directory)" for name in "ab"])
        self.assertEqual(run.stderr.count("reads only its own folder"), 1)

    def test_a_compiled_loop_misses_a_change_of_a_field_that_is_not_volatile(self) -> None:
        self.write("Spin.java", SPINNERS)
        for mode, alive in (("-Xmixed", ["static", "field"]), ("-Xint", [])):
            lines = self.jvmlab("run", mode, "Spin.java").stdout.splitlines()
            self.assertEqual(len(lines), 5)
            self.assertEqual([line.split()[0] for line in lines if line.endswith("true")], alive)

    def test_allocating_without_tlabs_takes_more_simulated_time(self) -> None:
        self.write("Small.java", """class Small { static Object kept; public static void main(String[] args) {
            long start = System.nanoTime();
            for (int i = 0; i < 1000000; i++) kept = new byte[2];
            System.out.println(System.nanoTime() - start); } }""")
        with_tlabs, without = (int(self.jvmlab("run", "-Xmn4m", flag, "Small.java").stdout)
                               for flag in ("-XX:+UseTLAB", "-XX:-UseTLAB"))
        self.assertGreater(without, with_tlabs * 1.3)
