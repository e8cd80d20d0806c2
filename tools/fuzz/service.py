"""Builds the harnesses as ClusterFuzzLite and OSS-Fuzz do, but without Docker, and runs them.

service.py [SECONDS]. Each harness runs its seeds. With SECONDS, they then share that time to fuzz.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import corpus

ROOT = Path(__file__).resolve().parents[2]

# Those of the services' base image, for AddressSanitizer.
SETTINGS = {
    "CC": "clang",
    "CXX": "clang++",
    "CXXFLAGS": "-O1 -fno-omit-frame-pointer -gline-tables-only -fsanitize=address "
                "-fsanitize-address-use-after-scope -fsanitize=fuzzer-no-link -stdlib=libc++",
    "LIB_FUZZING_ENGINE": "-fsanitize=fuzzer",
}

# What meson.build adds for `./run fuzz`, so that fuzzing this build can find the same faults.
FUZZING_FLAGS = ("-fsanitize=undefined -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp "
                 "-D_GLIBCXX_ASSERTIONS")


def lay_out(src: Path) -> Path:
    """Follows the Dockerfile's COPY lines, and returns its WORKDIR."""
    workdir = src
    left_out = shutil.ignore_patterns(*(
        line.removeprefix("**/").rstrip("/")
        for line in (ROOT / ".dockerignore").read_text(encoding="utf-8").splitlines()))
    for line in (ROOT / ".clusterfuzzlite/Dockerfile").read_text(encoding="utf-8").splitlines():
        instruction, *words = (word.replace("$SRC", str(src)) for word in line.split() or [""])
        if instruction == "WORKDIR":
            workdir = Path(words[0])
        elif instruction == "COPY" and (ROOT / words[0]).is_dir():
            shutil.copytree(ROOT / words[0], words[1], symlinks=True, ignore=left_out)
        elif instruction == "COPY":
            shutil.copy(ROOT / words[0], words[1])
    return workdir


def check_shipment(out: Path, name: str) -> None:
    program = out / f"{name}_fuzzer"
    if str(out / "lib") not in subprocess.check_output(["ldd", program], encoding="utf-8"):
        sys.exit(f"{program.name} does not load the libraries that are shipped with it")
    with zipfile.ZipFile(out / f"{name}_fuzzer_seed_corpus.zip") as archive:
        if set(map(archive.read, archive.namelist())) != set(corpus.read(name)):
            sys.exit(f"the seeds that are shipped with {program.name} are not its corpus")


def run_seeds(out: Path, name: str) -> None:
    seeds = out / name
    corpus.unpack(name, seeds)
    program = out / f"{name}_fuzzer"
    done = subprocess.run([program, "-runs=0", seeds], cwd=out, capture_output=True,
                          errors="replace", check=False)
    if done.returncode != 0:
        sys.exit(f"{program.name} failed on its seeds:\n{done.stderr[-4000:]}")
    print(f"{program.name}: ran its {len(list(seeds.iterdir()))} seeds")


def fuzz(out: Path, seconds: str) -> int:
    """A campaign starts from each harness's seeds, and leaves its findings in build-fuzz."""
    (ROOT / "build-fuzz").mkdir(exist_ok=True)
    names = sorted(path.name.removesuffix("_fuzzer") for path in out.glob("*_fuzzer"))
    return subprocess.call([sys.executable, "-B", Path(__file__).with_name("campaign.py"),
                            "--harnesses", out, "--seconds", seconds, "--names", *names])


def main(seconds: str = "") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {name: Path(scratch, name.lower()) for name in ("SRC", "OUT", "WORK")}
        for folder in folders.values():
            folder.mkdir()
        workdir = lay_out(folders["SRC"])
        environment = {**os.environ, **SETTINGS, **{key: str(at) for key, at in folders.items()}}
        if seconds:
            environment["CXXFLAGS"] += f" {FUZZING_FLAGS}"
        built = subprocess.run(["bash", "-eu", folders["SRC"] / "build.sh"], cwd=workdir,
                               env=environment, check=False)
        if built.returncode != 0:
            sys.exit("build.sh failed")
        # A service runs them in another container, which has $OUT alone, and at another path.
        shutil.rmtree(folders["SRC"])
        shutil.rmtree(folders["WORK"])
        out = folders["OUT"].rename(Path(scratch, "moved"))
        names = sorted(path.stem for path in corpus.FOLDER.glob("*.txt"))
        for name in names:
            check_shipment(out, name)
        if seconds:
            sys.exit(fuzz(out, seconds))
        for name in names:
            run_seeds(out, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
