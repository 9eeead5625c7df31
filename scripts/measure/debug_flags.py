"""The flags that only a debug build of HotSpot accepts. A product build lists them nowhere, but knows their names."""

import re
from collections import defaultdict

from measure.flags import listed_flags
from measure.jdk import Jdk, write_table

REFUSAL = re.compile(r"VM option '\w+' is (\w+) and is available only in debug")
NEIGHBOURS = 6


def debug_flags(jdk: Jdk) -> dict[str, str]:
    """The names lie together in the JVM's library, so the search spreads from the flags that are known."""
    library = next(jdk.home.rglob("server/libjvm.so")).read_bytes()
    words = [word.decode() for word in re.findall(rb"(?<=\0)[A-Z][A-Za-z0-9_]{3,}(?=\0)", library)]
    listed = listed_flags(jdk)
    pending = [place for place, word in enumerate(words) if word in listed]
    tried = set(listed)
    found = {}
    while pending:
        centre = pending.pop()
        for place in range(max(centre - NEIGHBOURS, 0), min(centre + NEIGHBOURS + 1, len(words))):
            if words[place] in tried:
                continue
            tried.add(words[place])
            if refusal := REFUSAL.search(jdk.run(f"-XX:+{words[place]}", "-Xmxstop").stderr):
                found[words[place]] = refusal[1]
                pending.append(place)
    return found


def measure(jdks: list[Jdk]) -> None:
    rows: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for jdk in jdks:
        for name, kind in debug_flags(jdk).items():
            rows[name, kind] += jdk.profiles
    write_table("debug-flags.tsv", "JDKs, name, kind", rows)
