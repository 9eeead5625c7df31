"""`jvmlab export`, with no display and no JDK."""

from support import CommandTest


class Export(CommandTest):
    def export(self, name: str, *arguments: str) -> bytes:
        self.jvmlab("export", *arguments, name, jdk_installed=False)
        return (self.folder / name).read_bytes()

    def test_each_format_is_what_its_name_says(self) -> None:
        for name, start in [("a.png", b"\x89PNG"), ("a.pdf", b"%PDF"), ("a.svg", b"<?xml"), ("a.csv", b"time_ms,")]:
            with self.subTest(name):
                self.assertTrue(self.export(name, "--lesson", "explicit-gc").startswith(start))

    def test_two_exports_are_identical_and_a_flag_changes_them(self) -> None:
        first = self.export("a.png", "--lesson", "explicit-gc")
        self.assertEqual(self.export("b.png", "--lesson", "explicit-gc"), first)
        self.assertNotEqual(self.export("c.png", "--lesson", "explicit-gc", "-XX:+DisableExplicitGC"), first)
        self.assertNotEqual(self.export("d.png", "--lesson", "explicit-gc", "--pair"), first)

    def test_a_wrong_view_lists_the_right_ones_and_writes_nothing(self) -> None:
        self.assertIn("overview", self.jvmlab("export", "--lesson", "intern", "--view", "x", "a.png", status=1).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
