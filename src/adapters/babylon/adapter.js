// Babylon.js as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { algebraOperations } from "./algebra.js";
import { boxOperations } from "./boxes.js";
import { rayOperations } from "./rays.js";
import { volumeOperations } from "./volumes.js";

const version = packageVersion("@babylonjs/core", import.meta.url);

await serve(
  { engine: "babylon", version, precision: "binary64" },
  { ...algebraOperations, ...boxOperations, ...rayOperations, ...volumeOperations },
);
