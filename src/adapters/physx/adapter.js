// PhysX as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { centeredBoundsIn } from "../js/volumes.js";
import { algebraOperations } from "./algebra.js";
import { queryOperations } from "./queries.js";
import { volumeOperations } from "./volumes.js";

const version = packageVersion("physx-js-webidl", import.meta.url);

await serve(
  {
    engine: "physx",
    version,
    precision: "binary32",
    // A PxBoxGeometry is centred. The other boxes are a PxBounds3.
    box_form: centeredBoundsIn({ ...queryOperations, ...volumeOperations }),
  },
  { ...algebraOperations, ...queryOperations, ...volumeOperations },
);
