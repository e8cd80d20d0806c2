// Rapier as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { meshOperations } from "./meshes.js";
import { pairOperations } from "./pairs.js";
import { pointOperations } from "./points.js";
import { rayOperations } from "./rays.js";
import { solidOperations } from "./solids.js";
import { volumeOperations } from "./volumes.js";

const version = packageVersion("@dimforge/rapier3d-compat", import.meta.url);

await serve(
  { engine: "rapier", version, precision: "binary32", box_form: "center_half_size" },
  {
    ...meshOperations,
    ...pairOperations,
    ...pointOperations,
    ...rayOperations,
    ...solidOperations,
    ...volumeOperations,
  },
);
