"""Every -XX flag of each JDK, from its own listings and from what it says when it is given each flag."""

import re
from collections import defaultdict
from dataclasses import dataclass

from measure.jdk import Jdk, write_table, write_trait

UNLOCK = ("-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions")
VALUE_LINE = re.compile(r"^ *(\w+) (\w+) +:?= (.*?) *\{([^}]*)\}", re.MULTILINE)
RANGE_LINE = re.compile(r"^ *\w+ (\w+) +\[ (\S+) +\.\.\. +(\S+) \]", re.MULTILINE)
WARNING_LINE = re.compile(r"VM warning: ((?:Option|[Ii]gnoring option) (\w+).*)")
# Flags that no installed JDK lists, but that old course notes still use.
RETIRED = ("HandlePromotionFailure", "UseSpinning", "UseCompressedStrings", "UseOldInlining", "UseMPSS",
           "CMSPermGenSweepingEnabled", "MaxLiveObjectEvacuationRatio", "UseVectoredExceptions")


@dataclass
class Flag:
    type: str
    default: str
    kind: str
    low: str = ""
    high: str = ""


def listed_flags(jdk: Jdk) -> dict[str, Flag]:
    """The initial listing lacks the locked flags, so theirs are the values after ergonomics."""
    found = {}
    for listing in ("-XX:+PrintFlagsFinal", "-XX:+PrintFlagsInitial"):
        for type_name, name, value, kind in VALUE_LINE.findall(jdk.run(*UNLOCK, listing, "-version").stdout):
            found[name] = Flag(type_name, "false" if f"-XX:+{name}" in UNLOCK else value, kind)
    for name, low, high in RANGE_LINE.findall(jdk.run(*UNLOCK, "-XX:+PrintFlagsRanges", "-version").stdout):
        found[name].low, found[name].high = low, high
    return found


def warnings(jdk: Jdk, flags: dict[str, Flag]) -> dict[str, str]:
    """Give all the flags at once. The last one is bad, so the JVM stops when it has read them."""
    arguments = {}
    for name, flag in flags.items():
        if flag.type == "bool":
            arguments[name] = f"-XX:{'+' if flag.default == 'true' else '-'}{name}"
        elif not flag.type.startswith("ccstr"):
            arguments[name] = f"-XX:{name}={flag.default}"
    for name in ("IgnoreUnrecognizedVMOptions", "PrintWarnings", *(unlock[5:] for unlock in UNLOCK)):
        del arguments[name]
    lenient = ["-XX:+IgnoreUnrecognizedVMOptions"] if jdk.version > 8 else []  # Earlier, it hides the warnings too.
    while True:
        done = jdk.run(*lenient, *UNLOCK, *arguments.values(), "-Xmxstop", "-version")
        if "-Xmxstop" in done.stderr:
            break
        complaint = WARNING_LINE.sub("", done.stderr)
        del arguments[next(word for word in re.findall(r"\w+", complaint) if word in arguments)]
    return {name: text.replace(arguments[name][4:].lstrip("+-") + ";", "{};") if "ignoring" in text else text
            for text, name in WARNING_LINE.findall(done.stdout + done.stderr)}


def measure_log_names(jdks: list[Jdk]) -> None:
    helps = {profile: jdk.run("-Xlog:help").stdout for jdk in jdks for profile in jdk.profiles}
    for kind in ("tags", "levels", "decorators"):
        listing = re.compile(rf"Available log {kind}: *\n(.*)")
        write_trait("xlog", kind, f"The {kind} that -Xlog:help lists. Measured by scripts/measure-profile.",
                    {profile: re.findall(r"\w+", "".join(listing.findall(text))) for profile, text in helps.items()})


def measure(jdks: list[Jdk]) -> None:
    measure_log_names(jdks)
    so_far = {name: Flag("bool", "false", "") for name in RETIRED}
    rows: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for jdk in jdks:
        own = listed_flags(jdk)
        so_far |= own
        said = warnings(jdk, so_far)
        for name, flag in own.items():
            rows[name, flag.type, flag.default, flag.kind, flag.low, flag.high, said.get(name, "")] += jdk.profiles
        for name in said.keys() - own.keys():
            rows[name, "ignored", "", "", "", "", said[name]] += jdk.profiles
    write_table("flags.tsv", "JDKs, name, type, default, kind, least, greatest, warning", rows)
