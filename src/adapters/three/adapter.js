// three.js as a Plumbline engine.

import { serve } from "../js/serve.js";
import { packageVersion } from "../js/version.js";
import { aabbOperations } from "./aabb.js";
import { boundsOperations } from "./bounds.js";
import { geometryOperations } from "./geometry3d.js";
import { planeOperations } from "./plane.js";
import { shapeOperations } from "./shapes.js";
import { transformOperations } from "./transform.js";
import { vectorOperations } from "./vector.js";

await serve(
  { engine: "three", version: packageVersion("three", import.meta.url), precision: "binary64" },
  {
    ...aabbOperations,
    ...boundsOperations,
    ...geometryOperations,
    ...planeOperations,
    ...shapeOperations,
    ...transformOperations,
    ...vectorOperations,
  },
);
