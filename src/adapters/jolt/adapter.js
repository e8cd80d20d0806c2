// Jolt Physics as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { algebraOperations } from "./algebra.js";
import { boxOperations } from "./boxes.js";
import { rayOperations } from "./rays.js";
import { solidOperations } from "./solids.js";

const version = packageVersion("jolt-physics", import.meta.url);

await serve(
  { engine: "jolt", version, precision: "binary32" },
  { ...algebraOperations, ...boxOperations, ...rayOperations, ...solidOperations },
);
