"""Source as course notes and source trees have it."""

import subprocess
import zipfile

from support import CommandTest

STATEMENTS = """List<String> list = new ArrayList<>();
int factor = list.size() + 2;
int times(int x) { return x * factor; }
import java.util.concurrent.TimeUnit;
for (int i = 0; i < 2; i++) list.add("n" + times(i));
class Node {}
static void fail() {
    throw new IllegalStateException(Node.class.getName());
}
TimeUnit.SECONDS.sleep(1);
if (list.isEmpty()) { return; } else System.out.println(list + " " + Cleaner.create().getClass().getName());
fail();
"""

NOTES = """# It's a cycle
```java
 1\u00a0public Object other;
 2 public static void testGC() {
 3 \u00a0 \u00a0 Cycle a = new Cycle();
 4     System.out.println(a.getClass().getName());
 5     a.other.toString();
 6 }
```
It prints:
```
Cycle
```
"""

TWO_FILES = """package demo;
public class Person { public String toString() { throw new Error(); } }

package demo;
import lombok.extern.slf4j.Slf4j;
import org.junit.*;
@Slf4j(topic = "c.Demo")
public class Demo {
    int runs;
    @Before public void setUp() { runs++; }
    @Test public void first() { log.debug("{} {}", runs, Person.class.getConstructors().length); }
    @Test public void second() { log.info("{}", runs); new Person().toString(); }
}
"""

BEANS = """import lombok.*;
public class Beans {
    @Data @AllArgsConstructor @NoArgsConstructor
    static class Item<T> { static int made; String name; int[] sizes = {1, 2}; long id; boolean isOpen; T extra; }
    @Data static class Key { private final int id; transient double weight; }
    @Getter java.util.Map<String, ? extends Number> map = new java.util.HashMap<String, Integer>();
    public static void main(String[] args) {
        Item<Key> item = new Item<>("a", null, -5, true, new Key(7));
        item.setOpen(false);
        item.getExtra().setWeight(2);
        System.out.println(item + " " + item.hashCode() + " " + new Item<Key>() + " " + new Beans().getMap());
        System.out.println(item.getExtra().equals(new Key(7)) + " " + new Key(7).equals(new Key(8)));
        throw new Error();
    }
}
"""

LOADER = """package app;
import util.*;
public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(Tool.one() + Aside.two + far.away.Far.four);
        System.out.println(Class.forName("demo.Plugin").getConstructor().newInstance());
        System.out.println(Main.class.getResourceAsStream("/demo/Plugin.class").read());
        for (String path : new String[] {"D:\\\\lib\\\\Plugin.class", "target/classes/app/Main.class", "no/Main.class"})
            System.out.println(new java.io.File(path).exists() ? new java.io.FileInputStream(path).read() : -1);
        Class.forName("demo.Broken");
    }
}
"""


class Source(CommandTest):
    def test_statements_run_among_members_and_keep_their_lines(self) -> None:
        self.write("Loose.java", STATEMENTS)
        result = self.jvmlab("run", "Loose.java", status=1)
        self.assertEqual(result.stdout, "[n0, n2] java.lang.ref.Cleaner\n")
        self.assertIn("jvmlab: Added the class Loose and a main method", result.stderr)
        self.assertIn("java.lang.ref.Cleaner, java.util.ArrayList, java.util.List.", result.stderr)
        self.assertIn("Exception: Node\n\tat Loose.fail(Loose.java:8)\n\tat Loose.main(Loose.java:12)\n", result.stderr)

    def test_an_error_in_a_fragment_is_at_its_own_line_and_column(self) -> None:
        self.write("A.java", 'int a = 1;\nstatic void f() {}\n  int b = "x";\n')
        errors = self.jvmlab("run", "A.java", status=1).stderr
        self.assertRegex(errors, r'^A.java:3: error: .*\n  int b = "x";\n {10}\^')

    def test_members_cut_from_a_numbered_page_run(self) -> None:
        self.write("notes.md", NOTES)
        result = self.jvmlab("run", "notes.md", status=1)
        self.assertEqual(result.stdout, "Cycle\n")
        self.assertIn("at Cycle.testGC(notes.java:7)", result.stderr)

    def test_a_compact_source_file_runs_under_any_jdk(self) -> None:
        self.write("Hi.java", 'import module java.base;\nString to = "you";\nvoid main() { IO.println(List.of(to)); }')
        for jdk in ("8", "25"):
            self.assertEqual(self.jvmlab("run", "--jdk", jdk, "Hi.java").stdout, "[you]\n")

    def test_two_files_in_one_run_without_lombok_and_junit(self) -> None:
        self.write("Both.java", TWO_FILES)
        result = self.jvmlab("run", "Both.java", status=1)
        self.assertEqual(result.stdout, "[main] DEBUG - 1 1\n[main] INFO - 1\n")
        self.assertIn("at demo.Person.toString(Both.java:2)\n\tat demo.Demo.second(Both.java:12)", result.stderr)

    def test_source_that_is_indented_with_tabs_is_completed_too(self) -> None:
        self.write("Item.java", "public class Item {}")
        self.write("A.java", "class A {\n\tpublic static void main(String[] args) {\n\t\tItem item = new Item();\n"
                             "\t\tSystem.out.println(new ArrayList<Item>());\n\t}\n}")
        self.assertEqual(self.jvmlab("run", "A.java").stdout, "[]\n")
        self.write("B.java", "class B {\n\tNone none;\n}")
        self.assertIn("\tNone none;\n\t^\n  symbol:", self.jvmlab("run", "B.java", status=1).stderr)

    def test_lombok_members_are_written(self) -> None:
        self.write("Beans.java", BEANS)
        result = self.jvmlab("run", "Beans.java", status=1)
        # What Lombok 1.18.24 gives.
        self.assertEqual(result.stdout,
                         "Beans.Item(name=a, sizes=null, id=-5, isOpen=false, "
                         "extra=Beans.Key(id=7, weight=2.0)) 783653229 "
                         "Beans.Item(name=null, sizes=[1, 2], id=0, isOpen=false, extra=null) {}\ntrue false\n")
        self.assertIn("at Beans.main(Beans.java:13)", result.stderr)

    def test_a_lombok_annotation_with_arguments_is_refused(self) -> None:
        self.write("A.java", 'import lombok.ToString;\n@ToString(exclude = "a") class A { int a; }')
        self.assertIn("jvmlab does not run it", self.jvmlab("run", "A.java", status=1).stderr)

    def test_a_name_that_the_code_does_not_settle_gets_its_choices(self) -> None:
        self.write("A.java", "class A {\n Twin twin;\n}")
        for package in "ab":
            source = self.write(f"{package}/Twin.java", f"package {package}; public class Twin {{}}")
        subprocess.run(["javac", "a/Twin.java", source], cwd=self.folder, check=True)
        with zipfile.ZipFile(self.folder / "twins.jar", "w") as jar:
            for package in "ab":
                jar.write(self.folder / package / "Twin.class", f"{package}/Twin.class")
        self.assertRegex(self.jvmlab("run", "-cp", "twins.jar", "A.java", status=1).stderr,
                         r"^A.java:2: error: Twin names several .*\n    import a.Twin;\n    import b.Twin;\n$")

    def test_a_missing_class_is_named_once_and_alone(self) -> None:
        self.write("A.java", "import java.awt.Color;\nimport java.awt.Font;\n"
                             "class A { Color c = Color.RED;\n JFrame f; }")
        self.assertEqual(self.jvmlab("run", "A.java", status=1).stderr,
                         "A.java:1: missing from jvmlab's class library: class java.awt.Color\n"
                         "A.java:4: missing from jvmlab's class library: class JFrame\n")

    def test_a_tree_gives_what_code_and_strings_name_and_no_more(self) -> None:
        for name, text in {"app/Main": LOADER,
                           "app/Lesson": "package app; public class Lesson {} class Aside { static int two = 2; }",
                           "app/Unfinished": "package app; class Unfinished {",
                           "util/Tool": "package util; public class Tool { public static int one() { return 1; } }",
                           "far/away/Far": "package far.away; public class Far { public static int four = 4; }",
                           "demo/Plugin": "package demo; public class Plugin extends Base {}",
                           "demo/Base": 'package demo; class Base { public String toString() { return "plug"; } }',
                           "demo/Broken": 'package demo; class Broken { int x = ""; }'}.items():
            self.write(f"src/{name}.java", text)
        result = self.jvmlab("run", "src/app/Main.java", status=1)
        self.assertEqual(result.stdout.split(), ["7", "plug", "202", "202", "202", "-1"])
        self.assertIn("jvmlab: Left out demo/Broken.java", result.stderr)
        self.assertIn("ClassNotFoundException: demo.Broken", result.stderr)

    def test_a_neighbour_hides_the_library_class_of_its_name(self) -> None:
        shows = "System.out.println(Stack.class.getName() + ' ' + Math.class.getName());"
        main = f"public class Main {{ public static void main(String[] args) {{ {shows} }} }}"
        self.write("Stack.java", "public class Stack {}")
        self.write("Math.java", "public class Math {}")
        self.write("Main.java", f"import java.util.*; {main}")
        self.assertEqual(self.jvmlab("run", "Main.java").stdout, "Stack Math\n")
        self.write("Main.java", f"import java.util.Stack; {main}")
        self.assertEqual(self.jvmlab("run", "Main.java").stdout, "java.util.Stack Math\n")
        self.write("Main.java", shows)
        self.assertEqual(self.jvmlab("run", "Main.java").stdout, "Stack java.lang.Math\n")

    def test_a_neighbour_that_is_needed_shows_its_own_error(self) -> None:
        self.write("A.java", "class A { B b; }")
        self.write("B.java", "class B {\n C c; }")
        self.write("C.java", 'class C {\n\n int x = ""; }')
        self.assertRegex(self.jvmlab("run", "A.java", status=1).stderr, "^C.java:3: error: incompatible")

    def test_a_class_of_ones_own_in_java_lang_compiles_and_is_never_loaded(self) -> None:
        main = "public static void main(String[] args) { System.out.println(1); }"
        self.write("a/java/lang/String.java", f"package java.lang; public class String {{ {main} }}")
        self.write("b/java/lang/Mine.java", f"package java.lang; public class Mine {{ {main} }}")
        self.assertIn("Main method not found in class java.lang.String",
                      self.jvmlab("run", "--jdk", "8", "a/java/lang/String.java", status=1).stderr)
        self.assertIn("SecurityException: Prohibited package name: java.lang",
                      self.jvmlab("run", "--jdk", "8", "b/java/lang/Mine.java", status=1).stderr)

    def test_a_property_names_the_system_class_loader(self) -> None:
        self.write("Own.java", """public class Own extends ClassLoader {
            public Own(ClassLoader parent) { super(parent); }
            public static void main(String[] args) {
                System.out.println(getSystemClassLoader() instanceof Own);
                System.out.println(Thread.currentThread().getContextClassLoader() instanceof Own);
                System.out.println(Own.class.getClassLoader() instanceof Own);
            } }""")
        self.assertEqual(self.jvmlab("run", "-Djava.system.class.loader=Own", "Own.java").stdout.split(),
                         ["true", "true", "false"])
        self.assertIn("ClassNotFoundException: Other",
                      self.jvmlab("run", "-Djava.system.class.loader=Other", "Own.java", status=1).stdout)
