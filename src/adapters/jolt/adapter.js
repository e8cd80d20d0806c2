// Jolt Physics as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { centeredBoundsIn } from "../js/volumes.js";
import { algebraOperations } from "./algebra.js";
import { boxOperations } from "./boxes.js";
import { meshOperations } from "./meshes.js";
import { pairOperations } from "./pairs.js";
import { rayOperations } from "./rays.js";
import { solidOperations } from "./solids.js";
import { volumeOperations } from "./volumes.js";

const version = packageVersion("jolt-physics", import.meta.url);

// A BoxShape is centred. The other boxes are an AABox, which has a min and a max.
const centered = "center_half_size";

await serve(
  {
    engine: "jolt",
    version,
    precision: "binary32",
    box_form: {
      "aabb.intersects_segment": centered,
      "contact.sphere_vs_box": centered,
      ...centeredBoundsIn({ ...rayOperations, ...volumeOperations }),
    },
  },
  {
    ...algebraOperations,
    ...boxOperations,
    ...meshOperations,
    ...pairOperations,
    ...rayOperations,
    ...solidOperations,
    ...volumeOperations,
  },
);
