"""What each part of a class costs, as the difference between generated classes with and without that part."""

import struct
from dataclasses import dataclass, replace

from measure.jdk import Jdk, write_trait

MANY = 32
VERY_MANY = 288


def shorts(*values: int) -> bytes:
    return struct.pack(f">{len(values)}H", *values)


def utf8(text: str) -> bytes:
    return b"\x01" + shorts(len(text)) + text.encode()


def attribute(name: int, body: bytes) -> bytes:
    return shorts(name) + struct.pack(">I", len(body)) + body


@dataclass(frozen=True)
class Specimen:
    """A class whose pool holds names for its members, whether it has them or not."""
    names: int = MANY
    integers: int = 0
    class_references: int = 0
    member_references: int = 0
    strings: int = 0
    fields: int = 0
    methods: int = 0
    bytecodes: int = 1
    handlers: int = 0
    lines: int = 0
    locals: int = 0

    def class_file(self) -> bytes:
        pool = [utf8("C000"), b"\x07" + shorts(1), utf8("java/lang/Object"), b"\x07" + shorts(3), utf8("Code"),
                utf8("()V"), utf8("I"), utf8("LineNumberTable"), utf8("LocalVariableTable"), b"\x0c" + shorts(5, 6)]
        first_name = len(pool) + 1
        pool += [utf8(f"m{index}") for index in range(self.names)]
        pool += [b"\x03" + shorts(0, 0)] * self.integers + [b"\x07" + shorts(3)] * self.class_references
        pool += [b"\x0a" + shorts(4, 10)] * self.member_references + [b"\x08" + shorts(5)] * self.strings
        fields = b"".join(shorts(0, first_name + index, 7, 0) for index in range(self.fields))
        methods = b"".join(shorts(9, first_name + index, 6, 1) + self.code(first_name) for index in range(self.methods))
        return (b"\xca\xfe\xba\xbe" + shorts(0, 49, len(pool) + 1) + b"".join(pool) + shorts(0x21, 2, 4, 0, self.fields)
                + fields + shorts(self.methods) + methods + shorts(0))

    def code(self, first_name: int) -> bytes:
        tables = []
        if self.lines:
            entries = b"".join(shorts(line, line + 1) for line in range(self.lines))
            tables.append(attribute(8, shorts(self.lines) + entries))
        if self.locals:
            entries = b"".join(shorts(0, 1, first_name + slot, 7, slot) for slot in range(self.locals))
            tables.append(attribute(9, shorts(self.locals) + entries))
        body = shorts(1, MANY) + struct.pack(">I", self.bytecodes) + bytes(self.bytecodes - 1) + b"\xb1"
        body += shorts(self.handlers) + shorts(0, 1, 0, 0) * self.handlers + shorts(len(tables)) + b"".join(tables)
        return attribute(5, body)


EMPTY = Specimen()
ONE_METHOD = Specimen(methods=1, bytecodes=MANY + 1)
SPECIMENS = {
    "warm-up": EMPTY, "linked-warm-up": EMPTY, "array-warm-up": EMPTY,
    "empty": EMPTY, "linked-empty": EMPTY, "array": EMPTY, "one-method": ONE_METHOD,
    "integers": Specimen(integers=MANY), "class-references": Specimen(class_references=MANY),
    "linked-members": Specimen(member_references=MANY), "linked-strings": Specimen(strings=MANY),
    "fields": Specimen(fields=MANY), "methods": Specimen(methods=MANY),
    "handlers": replace(ONE_METHOD, handlers=MANY), "lines": replace(ONE_METHOD, lines=MANY),
    "locals": replace(ONE_METHOD, locals=MANY),
    "early-fields": Specimen(names=VERY_MANY, fields=MANY), "late-fields": Specimen(names=VERY_MANY, fields=VERY_MANY),
}


def costs(jdk: Jdk) -> dict[str, int]:
    for name, specimen in SPECIMENS.items():
        (jdk.scratch / name).write_bytes(specimen.class_file())
    done = jdk.run("-XX:+UseSerialGC", "-Xverify:none", "MetadataCost", *SPECIMENS)
    lines = [line.split() for line in done.stdout.splitlines()]
    total = {name: int(size) for name, size, _ in lines}
    class_space = {name: int(size) for name, _, size in lines}

    def each(name: str, base: str = "empty") -> int:
        return round((total[name] - total[base]) / MANY)

    def words(size: int) -> int:
        return round(size / 8) * 8

    constant = each("integers")
    pool_length = 11 + MANY
    return {
        "klass": class_space["empty"] // 8 * 8,  # The odd bytes are its share of the chunks' headers and ends.
        "rest": words(total["empty"] - class_space["empty"] - pool_length * constant),
        "array": words(total["array"] - total["empty"]),
        "linking": words(total["linked-empty"] - total["empty"]),
        "constant": constant,
        "classReference": each("class-references") - constant,
        "memberReference": each("linked-members", "linked-empty") - constant,
        "string": each("linked-strings", "linked-empty") - constant,
        "field": each("fields"),
        "lateField": round((total["late-fields"] - total["early-fields"]) / (VERY_MANY - MANY)),
        "method": words(each("methods")),
        "handler": each("handlers", "one-method"),
        "line": each("lines", "one-method"),
        "local": each("locals", "one-method"),
    }


def measure(jdks: list[Jdk]) -> None:
    measured = [costs(jdk) for jdk in jdks]
    write_trait("metaspace", "costs",
                "Bytes for an empty class (its part in the class space, and the rest), an array class, linking, and "
                "each further part. A method's includes a word of bytecode; a late field is one after the "
                f"first {MANY}. Measured by scripts/measure-profile.",
                {profile: value for jdk, value in zip(jdks, measured) for profile in jdk.profiles})
