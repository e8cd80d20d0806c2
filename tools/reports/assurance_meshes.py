"""Does anything fall through a real mesh? The meshes come from Debian's packages."""

import json
import shutil
import tarfile
from pathlib import Path
from typing import Any

from assurance_build import SCRATCH, Broken, Result, attempt, make, run
from pages import code, page, table

Row = dict[str, Any]

CGAL_DATA = Path("/usr/share/doc/libcgal-dev/data.tar.gz")  # Of libcgal-demo.
MESHES = ["bunny00.off", "refined_elephant.off"]
DISTANCES = [0, 5000]  # From the origin on each axis, in metres.
ENGINES = {"self": "the library", "embree": "Embree", "embree-robust": "Embree, robust"}

# What tools/assurance/mesh_trials.cpp counts.
TRIALS = {
    "paths": "paths that escape",
    "walkers": "capsules that escape or get stuck",
    "scanned_rays": "rays that differ",
    "scanned_points": "points that differ",
    "scanned_shapes": "casts that differ",
}


def unpacked(name: str) -> Path:
    file = SCRATCH / "meshes" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(CGAL_DATA) as archive, file.open("wb") as copy:
        member = archive.extractfile(f"data/meshes/{name}")
        if member is None:
            raise Broken(f"{CGAL_DATA} has no {name}")
        shutil.copyfileobj(member, copy)
    return file


def rays_at(engine: str, file: Path, distance: int) -> Row:
    done = attempt(["./plumbline", "check", engine, "--mesh", file, "--level", "deep",
                    "--at", f"{distance},{distance},{distance}", "--no-shrink", "--json", "-"])
    if done.returncode not in (0, 1):
        raise Broken(f"{engine} could not be checked on {file.name}:\n{done.stderr}")
    report = json.loads(done.stdout)
    model = report["model"]
    return {"version": report["version"], "passes": done.returncode == 0,
            "triangles": model["triangles"], "rays": model["rays"],
            "leaks": sum(len(leak["rays"]) for leak in model["leaks"])}


def measure() -> Result:
    make("plumbline", "tools/assurance/mesh_trials", "src/adapters/embree_adapter")
    return {"rows": [
        {"mesh": file.name, "distance": distance,
         "engines": {engine: rays_at(engine, file, distance) for engine in ENGINES},
         **json.loads(run(["tools/assurance/mesh_trials", file, str(distance)]))}
        for file in map(unpacked, MESHES) for distance in DISTANCES]}


def problems(result: Result) -> list[str]:
    found = []
    for row in result["rows"]:
        place = f"in {row['mesh']} at {row['distance']} m"
        found += [f"{row[key]['failures']} {what} {place}"
                  for key, what in TRIALS.items() if row[key]["failures"] != 0]
        if not row["engines"]["self"]["passes"]:
            found.append(f"the library's rays are not all exact {place}")
    return found


def summary(result: Result) -> str:
    rows = result["rows"]
    rays = [row["engines"]["self"] for row in rows]

    def total(key: str) -> str:
        return (f"{sum(row[key]['failures'] for row in rows):,} of "
                f"{sum(row[key]['trials'] for row in rows):,}")

    farthest = max(row["distance"] for row in rows) / 1000
    return (f"On scanned meshes, at the origin and {farthest:g} km away, "
            f"{sum(each['leaks'] for each in rays):,} of {sum(each['rays'] for each in rays):,} "
            f"rays aimed at weak spots leak, {total('paths')} bouncing paths escape, and "
            f"{total('walkers')} moving capsules escape or get stuck.")


def pages(result: Result) -> dict[str, str]:
    rows = result["rows"]
    first = rows[0]["engines"]

    def place(row: Row) -> list[str]:
        return [code(row["mesh"]), f"{row['distance']:,}"]

    return {"meshes.md": page(
        "# Does anything fall through a real mesh?",
        summary(result),
        "The meshes are closed scans from CGAL's data, in Debian's `libcgal-demo`. Each is tested "
        "at the origin, and again after it is moved far from the origin on every axis.",
        "## Rays",
        f"`plumbline check ENGINE --mesh FILE --level deep` aims {first['self']['rays']:,} rays at "
        "vertices, edges, thin parts and faces. A fifth of them graze the surface at 10⁻⁶ radians. "
        "The meshes are about 1 m across. The table counts the rays that "
        "[leak](../../docs/leaks.md#what-counts-as-a-leak). Embree is version "
        f"{first['embree']['version']}, and aims to be watertight only in its robust mode.",
        table(["mesh", "moved by, m", "triangles", *ENGINES.values()],
              [[*place(row), f"{row['engines']['self']['triangles']:,}",
                *(f"{row['engines'][engine]['leaks']:,}" for engine in ENGINES)] for row in rows],
              "lr" + "r" * (1 + len(ENGINES))),
        "## Bouncing paths and characters",
        "For these trials of the library, each mesh is scaled to the size of a level, 32 to 64 m.",
        """\
- **Paths.** A path bounces 100 times. Each bounce starts from `restart_point`, and every second
  bounce is aimed at a vertex.
- **Capsules.** [The manual's character](../../docs/meshes.md#walking-and-sliding) runs for 600
  frames at 60 m/s. It is stuck if it touches the mesh, or if it cannot move 0.1 m in any direction.
- **The last three columns** compare the answers from the mesh's tree with a loop over all of its
  triangles.""",
        table(["mesh", "moved by, m", *TRIALS.values()],
              [[*place(row), *(f"{row[key]['failures']:,} of {row[key]['trials']:,}"
                               for key in TRIALS)] for row in rows], "lr" + "r" * len(TRIALS)))}
