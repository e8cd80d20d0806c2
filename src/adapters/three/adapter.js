// three.js as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { aabbOperations } from "./aabb.js";
import { boundsOperations } from "./bounds.js";
import { enclosureOperations } from "./enclosure.js";
import { frustumOperations } from "./frustum.js";
import { geometryOperations } from "./geometry3d.js";
import { meshOperations } from "./meshes.js";
import { planeOperations } from "./plane.js";
import { rayOperations } from "./rays.js";
import { shapeOperations } from "./shapes.js";
import { transformOperations } from "./transform.js";
import { vectorOperations } from "./vector.js";
import { volumeOperations } from "./volumes.js";

await serve(
  { engine: "three", version: packageVersion("three", import.meta.url), precision: "binary64" },
  {
    ...aabbOperations,
    ...boundsOperations,
    ...enclosureOperations,
    ...frustumOperations,
    ...geometryOperations,
    ...meshOperations,
    ...planeOperations,
    ...rayOperations,
    ...shapeOperations,
    ...transformOperations,
    ...vectorOperations,
    ...volumeOperations,
  },
);
