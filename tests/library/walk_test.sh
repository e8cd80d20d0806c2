#!/bin/bash
# walk_test.sh EXAMPLE: the capsule slides along the wall, is seen past its end, and stops on the
# floor where the player clicked.
set -euo pipefail
printed=$("$1")
diff - <(echo "$printed") <<'END'
clicked (5.0, 0.0, -4.0)
seen    (2.1, 0.9, 0.3)
stopped (5.0, 0.9, -4.0)
END
