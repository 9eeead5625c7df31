"""The methods of the classes that courses list by reflection."""

from measure.jdk import Jdk, write_table


def measure(jdks: list[Jdk]) -> None:
    rows: dict[tuple[str, ...], list[int]] = {}
    for jdk in jdks:
        for place, line in enumerate(jdk.run("ListedMethods").stdout.splitlines()):
            rows.setdefault((f"{place:03}", *line.split("\t")), []).extend(jdk.profiles)
    write_table("methods.tsv", "JDKs, a method's place in reflection's order, its class, modifiers, name and "
                "descriptor", rows)
