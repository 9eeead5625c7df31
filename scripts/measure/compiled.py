"""What the compilers have done before main, as -XX:+PrintCompilation shows it."""

import re

from measure.jdk import Jdk, compile_programs, write_table

PROGRAM = 'public class Announced { public static void main(String[] args) { System.out.println("main"); } }'
LINE = re.compile(r" *\d+ +(\d+) (.....) (?:(\d) )? +(\S+::.*)")
# By the highest tier, or 0 without tiers.
MODES = {4: ["-XX:+TieredCompilation"], 1: ["-XX:+TieredCompilation", "-XX:TieredStopAtLevel=1"],
         0: ["-XX:-TieredCompilation"]}


def measure(jdks: list[Jdk]) -> None:
    compile_programs(jdks[0], {"Announced": PROGRAM})
    rows: dict[tuple[str, ...], list[int]] = {}
    for jdk in jdks:
        for mode, flags in MODES.items():
            output = jdk.run("-Xmixed", "-Xbatch", "-XX:+PrintCompilation", *flags, "Announced").stdout
            lines = output[:output.index("main\n")].splitlines()
            for place, line in enumerate(filter(None, map(LINE.fullmatch, lines))):
                number, marks, tier, rest = line.groups("")
                rows.setdefault((str(mode), f"{place:03}", number, marks.replace(" ", "-"), tier, rest),
                                []).extend(jdk.profiles)
    write_table("compiled.tsv", "JDKs, the highest tier (0: no tiers), a line's place, and under -Xbatch its number, "
                "marks, tier and the rest", rows)
