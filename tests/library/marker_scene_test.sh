#!/bin/bash
# marker_scene_test.sh EXAMPLE PICTURE: the example prints the scene's points, and draws the
# picture that the manual shows.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

"$1" "$folder/scene.svg" >"$folder/printed"
diff - "$folder/printed" <<'END'
world point (2.06066, 1, -1.06066)
projection  (2.06066, 0, -1.06066)
local again (1.00000, 1.00000, 0.00000)
END
diff "$2" "$folder/scene.svg"

if "$1" "$folder/missing/scene.svg" >/dev/null 2>"$folder/error"; then exit 1; fi
grep -q 'cannot write .*missing/scene.svg' "$folder/error"
