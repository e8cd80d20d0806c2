"""Writes what the playground needs to know of the C++ and C# APIs, to copy a case as a test."""

import json
import re

import csharp
from description import Api, Function, Type, pascal
from layout import NOTICE, lines, paragraphs

# A test calls the namespace this, since an engine has a Vec3 and a Plane of its own.
CPP_NAMESPACE = "pl::"


def csharp_name(type_: Type) -> str:
    name = csharp.name_of(type_)
    return "Plumbline.Plane" if name == "Plane" else name  # System.Numerics has one too.


def csharp_call(api: Api, function: Function) -> str:
    receiver, type_ = csharp.receiver_of(function), api.types.get(function.subject)
    if receiver:
        owner = f"{{{receiver.name}}}"
    else:
        owner = csharp_name(type_) if type_ and not type_.numerics else pascal(function.subject)
    args = ", ".join(f"{{{each.name}}}" for each in function.args if each != receiver)
    member = f"{owner}.{function.csharp or pascal(function.name)}"
    return member if function.property else f"{member}({args})"


def cpp_call(function: Function) -> dict[str, str | bool]:
    """A C++ user has none of the helpers in src/bindings/c/extras.hpp, so they are undone here."""
    if setter := re.fullmatch(r"with_(\w+)\(\{(\w+)\}, (.*)\)", function.call):
        return {"cpp": f"result.set_{setter[1]}({setter[3]})", "cppChangesCopyOf": setter[2]}
    call = re.sub(r"^if_hit\((.*)\)$", r"\1", function.call)
    return {"cpp": call if call.startswith("{") else CPP_NAMESPACE + call}


def described_function(api: Api, function: Function) -> dict[str, object]:
    found: dict[str, object] = {
        **cpp_call(function), "csharp": csharp_call(api, function),
        "args": [each.name + "?" * each.may_be_left_out for each in function.args]}
    if len(function.results) == 1:
        result = function.results[0]
        found["result"] = result.type.name + "?" * result.is_optional
    return found | ({"isByAxis": True} if function.same_length else {})


def described_type(type_: Type) -> dict[str, object]:
    more = {"values": type_.values, "csharpFields": type_.csharp_fields}
    return {"cpp": CPP_NAMESPACE + pascal(type_.name), "csharp": csharp_name(type_),
            **{key: value for key, value in more.items() if value}}


def table(name: str, kind: str, rows: dict[str, dict[str, object]]) -> str:
    return lines(f"export const {name}: Record<string, {kind}> = {{",
                 (f"  {json.dumps(key)}: {json.dumps(row)}," for key, row in rows.items()), "};")


def source(api: Api) -> str:
    functions = {each.operation or f"{each.subject}.{each.name}": described_function(api, each)
                 for each in api.functions() if "{room}" not in each.call}
    types = {each.name: described_type(each)
             for each in api.of_kind("enum", "value", "record", "handle")}
    return paragraphs(f"// {NOTICE}", 'import type { ApiFunction, ApiType } from "../api.js";',
                      f'export const EDITION = "{api.edition}";', table("TYPES", "ApiType", types),
                      table("FUNCTIONS", "ApiFunction", functions)) + "\n"
