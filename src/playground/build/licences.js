// The licence notices of what the playground ships.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { read } from "./checkout.js";

function packageNotice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`the bundled package ${name} has no licence file`);
  return [`${name} ${version}`, readFileSync(join(folder, file), "utf8")];
}

/** `sources` are the bundled files. The core's build leaves the notices of its own parts in its folder. */
export function licenceNotices(sources, coreFolder) {
  const packages = new Set(sources.flatMap((path) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? []));
  const notices = [["Plumbline", read("LICENSE")], ...[...packages].sort().map(packageNotice)];
  const ofCore = join(coreFolder, "licences.txt");
  if (existsSync(ofCore)) notices.push(["Libraries in core.wasm and core.js", readFileSync(ofCore, "utf8")]);
  return notices.map(([title, text]) => `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`).join("\n\n");
}
