// Prints the public functions of the classes of three.js that are named as arguments.

import { argv, stdout } from "node:process";

import { classNamed } from "./classes.mjs";

for (const name of argv.slice(2)) {
  const owner = await classNamed(name);
  const members = [owner, owner.prototype].flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)),
  );
  for (const [key, { value }] of members) {
    const isPublic = key !== "constructor" && !key.startsWith("_");
    if (isPublic && typeof value === "function") stdout.write(`${name}.${key}\n`);
  }
}
