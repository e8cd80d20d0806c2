// PlayCanvas as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { algebraOperations } from "./algebra.js";
import { boxOperations } from "./boxes.js";
import { rayOperations } from "./rays.js";
import { volumeOperations } from "./volumes.js";

const version = packageVersion("playcanvas", import.meta.url);

await serve(
  { engine: "playcanvas", version, precision: "binary64", box_form: "center_half_size" },
  { ...algebraOperations, ...boxOperations, ...rayOperations, ...volumeOperations },
);
