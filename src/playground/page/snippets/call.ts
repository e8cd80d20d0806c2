// Declares a case's arguments, and passes them to the library's function.

import { functionFor, type ApiFunction } from "./api.js";
import { TYPES } from "./generated/api.js";
import type { Language } from "./language.js";
import { comment } from "./layout.js";
import { findPart, isAbsent, partsOf, type Value } from "./value.js";

const REPLACE = comment("Replace this call with your engine's.");

/** The lists of a request on a mesh, which have an item for each query. Empty for other requests. */
export function queryLists(args: Value): Value[] {
  return findPart(args, "mesh") ? partsOf(args).slice(1) : [];
}

export function declarations(language: Language, args: Value): string[] {
  return partsOf(args).flatMap((arg) => (isAbsent(arg) ? [] : language.declare(arg.name, arg)));
}

/** The code for each argument, by its name. A list of queries offers its item `i`, or that item's fields. */
function offered(language: Language, args: Value): Map<string, string> {
  const lists = queryLists(args);
  const offers = (arg: Value): [string, string][] => {
    if (!lists.includes(arg)) return isAbsent(arg) ? [] : [[arg.name, arg.name]];
    const item: Value = { name: "i", type: arg.type.fields[0].type, leaf: null };
    const code = language.member(arg.name, arg, item);
    if (item.type.name !== "ray") return [[arg.name.replace(/s$/, ""), code]];
    return item.type.fields.map(({ name, type }) => [name, language.member(code, item, { name, type, leaf: null })]);
  };
  return new Map(partsOf(args).flatMap(offers));
}

/** A parameter takes the argument of its own name, or else the next one that no parameter is named for. */
function filledCall(language: Language, called: ApiFunction, offers: Map<string, string>): string {
  const names = called.args.map((name) => name.replace("?", ""));
  const spare = [...offers].filter(([name]) => !names.includes(name)).map(([, code]) => code);
  const codes = new Map(
    names.map((name, i) => [name, offers.get(name) ?? (called.args[i] === name ? spare.shift() : undefined)]),
  );
  return called[language.key].replace(/(, )?\{(\w+)\}/g, (_, comma = "", name: string) => {
    const code = codes.get(name);
    return code === undefined ? "" : comma + code;
  });
}

/** Statements that leave the library's answer in `result`. */
export function libraryCall(language: Language, operation: string, args: Value): string[] {
  const called = functionFor(operation);
  if (called.isByAxis) {
    const lists = partsOf(args).filter((arg) => arg.type.kind === "list");
    const call = called[language.key].replace(/[{}]/g, "");
    return language.callByAxis(
      call,
      REPLACE,
      lists.map(({ name }) => [name[0], name]),
    );
  }
  const call = filledCall(language, called, offered(language, args));
  const [queries] = queryLists(args);
  if (!queries) return language.call(call, REPLACE, called);
  return language.callEach(call, REPLACE, queries.name, TYPES[called.result?.replace("?", "") ?? ""]);
}
