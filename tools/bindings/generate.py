"""Writes the generated files of the bindings. With --check, it fails if one is stale."""

import argparse
import sys
from pathlib import Path

import c_header
import c_source
import csharp
import snippets
import typescript
from description import Api, read_api

ROOT = Path(__file__).resolve().parents[2]

# These hold nothing else.
C_FOLDER = "src/bindings/c/generated"
CSHARP_FOLDER = "src/bindings/csharp/Generated"
TYPESCRIPT_FOLDER = "src/bindings/wasm/src/generated"
SNIPPETS_FOLDER = "src/playground/page/snippets/generated"
FOLDERS = (C_FOLDER, CSHARP_FOLDER, TYPESCRIPT_FOLDER, SNIPPETS_FOLDER)


def files(api: Api) -> dict[str, str]:
    return {
        "src/plumbline/plumbline.h": c_header.header(api),
        f"{C_FOLDER}/types.hpp": c_source.types_header(api),
        f"{C_FOLDER}/functions.cpp": c_source.functions_source(api),
        f"{C_FOLDER}/symbols.txt": "".join(f"{name}\n" for name in c_source.symbols(api)),
        **{f"{CSHARP_FOLDER}/{name}": text for name, text in csharp.files(api).items()},
        **{f"{TYPESCRIPT_FOLDER}/{name}": text for name, text in typescript.files(api).items()},
        f"{SNIPPETS_FOLDER}/api.ts": snippets.source(api),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout")
    options = parser.parse_args()
    wanted = {options.root / name: text for name, text in files(read_api(options.root)).items()}
    present = [path for folder in FOLDERS for path in options.root.glob(f"{folder}/*")]
    stale = [path for path in sorted({*wanted, *present})
             if not path.exists() or path.read_text("utf-8") != wanted.get(path)]
    for path in stale:
        if options.check:
            print(f"{path.relative_to(options.root)} is stale: run ./run refresh")
        elif path in wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(wanted[path], "utf-8")
        else:
            path.unlink()
    return int(options.check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
