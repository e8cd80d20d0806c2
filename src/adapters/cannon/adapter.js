// cannon-es as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { centeredBoundsIn } from "../js/volumes.js";
import { algebraOperations } from "./algebra.js";
import { pairOperations, volumeOperations } from "./pairs.js";
import { rayOperations } from "./rays.js";

const version = packageVersion("cannon-es", import.meta.url);

// A Box is centred. The other boxes are an AABB, which has a lower and an upper bound.
const centered = "center_half_size";

await serve(
  {
    engine: "cannon",
    version,
    precision: "binary64",
    box_form: {
      "contact.sphere_vs_box": centered,
      ...centeredBoundsIn({ ...rayOperations, ...volumeOperations }),
    },
  },
  { ...algebraOperations, ...pairOperations, ...rayOperations, ...volumeOperations },
);
