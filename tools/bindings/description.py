"""Reads src/bindings/api/, the one description of the C, C# and TypeScript APIs."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

# A type as the description writes it: T, [T] for a list, T[6], T? or T = default.
NOTATION = re.compile(r"(?P<list>\[)?(?P<name>\w+)(?(list)\])(?:\[(?P<length>\d+)\])?"
                      r"(?P<optional>\?)?(?: = (?P<default>\w+))?")


def pascal(name: str) -> str:
    """from_camera_2d gives FromCamera2D."""
    return re.sub(r"(\d)d", r"\1D", "".join(word.capitalize() for word in name.split("_")))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


@dataclass(frozen=True)
class Type:
    name: str
    kind: str
    doc: str = ""
    fields: tuple["Slot", ...] = ()
    values: tuple[str, ...] = ()  # Of an enum, or the kinds in a set of shapes.
    view: str = ""  # The C++ class that refers to any shape of the set, if there is one.
    grown_from: str = ""  # The first field that a record gained after its first release.
    by_value: bool = False  # C passes it so, and not by a pointer.
    numerics: str = ""  # The type of System.Numerics that C# uses for it.
    csharp: str = ""
    csharp_fields: Mapping[str, str] | None = None
    own_equality: bool = False  # Its C# equality is the spec's, and is written by hand.

    def arrays(self) -> list[tuple[str, ...]]:
        """The path to each array of a span."""
        if self.kind != "span":
            return [()]
        return [(each.name, *rest) for each in self.fields for rest in each.type.arrays()]


@dataclass(frozen=True)
class Slot:
    """A field, an argument or a result."""

    name: str
    type: Type
    is_list: bool = False
    length: int = 0  # Of an array of fixed size.
    is_optional: bool = False
    default: str | None = None
    is_changed: bool = False

    @property
    def kind(self) -> str:
        return "list" if self.is_list else self.type.kind

    @property
    def may_be_left_out(self) -> bool:
        return self.is_optional or self.default is not None


@dataclass(frozen=True)
class Function:
    subject: str
    name: str
    doc: str
    args: tuple[Slot, ...]
    results: tuple[Slot, ...]  # None, one, or several lists.
    call: str = ""  # The C++ expression, with each argument's name in braces.
    property: bool = False
    same_length: bool = False  # Its lists share one count.
    room_per_item: int = 0  # For a first guess at the length of a result.
    csharp: str = ""
    operation: str = ""  # Of spec/wire.md, unless that is SUBJECT.NAME. It may end in a wildcard.

    def symbol(self) -> str:
        return f"plumbline_{self.subject}_{self.name}"

    def has_receiver(self) -> bool:
        """Whether its first argument is of its subject's type."""
        return bool(self.args) and not self.args[0].is_list and (
            self.args[0].type.name == self.subject)

    def lists(self) -> list[Slot]:
        return [each for each in self.results if each.is_list]

    def long_args(self) -> list[Slot]:
        return [each for each in self.args if each.kind in ("list", "span")]


@dataclass(frozen=True)
class Subject:
    """A type's functions, or a group of them."""

    name: str
    doc: str
    functions: tuple[Function, ...]


@dataclass(frozen=True)
class Api:
    version: str
    edition: str  # Of the specification.
    types: Mapping[str, Type]
    subjects: Mapping[str, Subject]

    def of_kind(self, *kinds: str) -> list[Type]:
        return [each for each in self.types.values() if each.kind in kinds]

    def functions(self) -> list[Function]:
        return [each for subject in self.subjects.values() for each in subject.functions]


BUILT_IN = {name: Type(name, "number") for name in ("float", "int", "index", "count", "byte")} | {
    name: Type(name, name) for name in ("bool", "string", "filter", "floats")}


def slots_of(table: Mapping[str, str], types: Mapping[str, Type]) -> tuple[Slot, ...]:
    slots = []
    for name, text in table.items():
        parts = NOTATION.fullmatch(text)
        if not parts or parts["name"] not in types:
            raise ValueError(f"{name}: there is no type {text!r}")
        slots.append(Slot(name, types[parts["name"]], bool(parts["list"]),
                          int(parts["length"] or 0), bool(parts["optional"]), parts["default"]))
    return tuple(slots)


def usual_call(function: Function, is_member: bool) -> str:
    args = [f"{{{each.name}}}" for each in function.args]
    if not is_member:
        return f"{function.name}({', '.join(args)})"
    if function.has_receiver():
        return f"{args[0]}.{function.name}({', '.join(args[1:])})"
    return f"{pascal(function.subject)}::{function.name}({', '.join(args)})"


def read_subject(file: Path, types: Mapping[str, Type]) -> Subject:
    table: dict[str, Any] = tomllib.loads(file.read_text("utf-8"))
    doc, are_members = table.pop("doc", ""), table.pop("members", False)
    functions = []
    for name, keys in table.items():
        changes, result = keys.pop("changes", ()), keys.pop("result", {})
        args = tuple(replace(each, is_changed=each.name in changes)
                     for each in slots_of(keys.pop("args", {}), types))
        results = slots_of(result if isinstance(result, dict) else {"result": result}, types)
        function = Function(file.stem, name, args=args, results=results, **keys)
        functions.append(replace(function, call=function.call or usual_call(function, are_members)))
    return Subject(file.stem, doc, tuple(functions))


def read_api(root: Path) -> Api:
    folder = root / "src/bindings/api"
    types = dict(BUILT_IN)
    for name, keys in tomllib.loads((folder / "types.toml").read_text("utf-8")).items():
        fields, values = slots_of(keys.pop("fields", {}), types), tuple(keys.pop("values", ()))
        types[name] = Type(name, fields=fields, values=values, **keys)
    subjects = [read_subject(file, types) for file in sorted(folder.glob("subjects/*.toml"))]
    version = re.findall(r"^  version: '(.*)'", (root / "meson.build").read_text("utf-8"), re.M)[0]
    spec = (root / "spec/README.md").read_text("utf-8")
    edition = re.findall(r"^Edition (\d+\.\d+)", spec, re.M)[0]
    return Api(version, edition, types, {each.name: each for each in subjects})
