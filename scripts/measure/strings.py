"""The words that are interned before main. Longer strings are only counted, by the start-up topic."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator

from measure.jdk import Jdk, write_table

WORD = re.compile(r"[A-Za-z0-9_.:\-]{1,16}|[!-~]{0,2}")
HPROF_HEADER_BYTES = 31
HPROF_SYMBOL = 1
HPROF_ID_BYTES = 8


def symbols(jdk: Jdk) -> Iterator[str]:
    """A heap dump lists every symbol, and so every literal of the classes that are loaded or archived."""
    path = jdk.scratch / f"symbols{jdk.version}.hprof"
    jdk.run("-XX:+UseSerialGC", "-XX:+HeapDumpBeforeFullGC", f"-XX:HeapDumpPath={path}", "Footprint")
    dump = path.read_bytes()
    at = HPROF_HEADER_BYTES
    while at < len(dump):
        tag, _, length = struct.unpack_from(">BII", dump, at)
        at += struct.calcsize(">BII")
        if tag == HPROF_SYMBOL:
            yield dump[at + HPROF_ID_BYTES:at + length].decode("utf-8", "replace")
        at += length


def measure(jdks: list[Jdk]) -> None:
    candidates = sorted({symbol for jdk in jdks for symbol in symbols(jdk) if WORD.fullmatch(symbol)} - {"Interned"})
    rows: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for jdk in jdks:
        serial, g1 = (set(jdk.run(flag, "Interned", stdin="\n".join(candidates) + "\n").stdout.splitlines())
                      for flag in ("-XX:+UseSerialGC", "-XX:+UseG1GC"))
        for word in serial | g1:
            rows[word, "" if word in serial else "G1"] += jdk.profiles
    write_table("strings.tsv", "JDKs, a word that is interned before main, and the collector if it takes one", rows)
