"""A harness's seed corpus, packed in one text file.

After the first line, each line is one input. A byte is itself if it is printable ASCII other than
`%`, and otherwise `%` and two hex digits. tests/fuzz/replay_test.cpp reads the same format.
"""

import hashlib
import shutil
import string
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

FOLDER = Path(__file__).resolve().parents[2] / "fuzz" / "corpus"
DICTIONARY = FOLDER.parent / "readers.dict"
READERS = {"baseline", "profile", "report", "wire"}  # The harnesses whose input is a text file.
FIRST_LINE = "plumbline corpus, format 1"
AS_THEY_ARE = string.punctuation.replace("%", "") + " "


def path_of(harness: str) -> Path:
    return FOLDER / f"{harness}.txt"


def read(harness: str) -> list[bytes]:
    """No inputs if the harness has no corpus."""
    path = path_of(harness)
    if not path.exists():
        return []
    lines = path.read_text(encoding="ascii").splitlines()
    if lines[:1] != [FIRST_LINE]:
        raise ValueError(f'{path}: it must start with "{FIRST_LINE}"')
    return [unquote_to_bytes(line) for line in lines[1:]]


def write(harness: str, inputs: Iterable[bytes]) -> None:
    """Replaces the corpus only by a whole new one."""
    lines = [quote_from_bytes(each, AS_THEY_ARE) for each in sorted(set(inputs))]
    draft = path_of(harness).with_suffix(".new")
    draft.write_text("\n".join([FIRST_LINE, *lines, ""]), encoding="ascii")
    draft.replace(path_of(harness))


def name_of(data: bytes) -> str:
    """What libFuzzer would call the file."""
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()


def unpack(harness: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for each in read(harness):
        (folder / name_of(each)).write_bytes(each)


def write_for_service(out: Path) -> None:
    """Each corpus and dictionary, as a fuzzing service takes them."""
    for reader in READERS:
        shutil.copyfile(DICTIONARY, out / f"{reader}_fuzzer.dict")
    for path in sorted(FOLDER.glob("*.txt")):
        with zipfile.ZipFile(out / f"{path.stem}_fuzzer_seed_corpus.zip", "w") as archive:
            for each in read(path.stem):
                archive.writestr(name_of(each), each)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: corpus.py FOLDER, which gets a zip of each corpus")
    write_for_service(Path(sys.argv[1]))
