#!/usr/bin/env python3
"""Checks that includes point one way. usage: layers.py [ROOT]"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Folders of lib/include/fusillade and lib/src. Each may include itself and those before it.
ENGINE = ["lanes", "dice", "stats", "settings", "engine", "game"]
LAYERS = [*ENGINE, "script", "play", "scenario", "questions", "balance", "text", "chart", "report", "api"]

HEADERS = Path("lib/include/fusillade")
SOURCES = Path("lib/src")
GAMES = Path("lib/games")
DRIVER = Path("analysis/cli")
PAGE = Path("analysis/web/engine")
SEARCHED = [HEADERS.parent, SOURCES, GAMES, GAMES.parent, DRIVER]
ERROR = HEADERS / "error.hpp"  # everything may throw


def layer_of(path: Path) -> str | None:
    for folder in (HEADERS, SOURCES):
        if folder in path.parent.parents:
            return path.relative_to(folder).parts[0]
    return None


def broken_rule(file: Path, included: Path) -> str | None:
    """The rule that forbids this include, if one does."""
    ours, theirs = layer_of(file), layer_of(included)
    public = included.parent == HEADERS
    if included == ERROR:
        return None
    if DRIVER in file.parents:
        allowed = public or DRIVER in included.parents
        return None if allowed else "the driver includes only its own files and <fusillade/*.hpp>"
    if PAGE in file.parents:
        allowed = public or PAGE in included.parents or included.stem == file.stem  # which it stands in for
        return None if allowed else "the page's engine includes only its own files and <fusillade/*.hpp>"
    if GAMES in file.parents:
        own = GAMES / file.relative_to(GAMES).parts[0] in included.parents
        allowed = own or included == HEADERS / "game.hpp" or (HEADERS in included.parents and theirs in ENGINE)
        return None if allowed else "a game includes only its own files and the engine's public headers"
    if HEADERS in file.parents and HEADERS not in included.parents:
        return "an installed header includes only installed headers"
    if public:
        return "the engine lies below the public calls" if ours in ENGINE else None
    if theirs not in LAYERS:
        return "the library includes only its own layers"
    if ours in LAYERS and LAYERS.index(theirs) > LAYERS.index(ours):
        return f"{theirs} lies above {ours}"
    return None


def includes_of(file: Path, root: Path) -> Iterator[tuple[int, Path]]:
    """Each of the project's own files that it includes, with the number of the line."""
    for number, line in enumerate((root / file).read_text(encoding="utf-8").splitlines(), 1):
        if named := re.match(r'\s*#\s*include\s*["<](.+?)[">]', line):
            places = (Path(os.path.normpath(folder / named[1])) for folder in (file.parent, *SEARCHED))
            if found := next((place for place in places if (root / place).is_file()), None):
                yield number, found


def faults(root: Path) -> Iterator[str]:
    for folder in (HEADERS, SOURCES, GAMES, DRIVER, PAGE):
        for file in sorted(path.relative_to(root) for path in (root / folder).rglob("*")):
            if file.suffix not in (".cpp", ".hpp", ".inl"):
                continue
            if SOURCES in file.parents or layer_of(file):
                if layer_of(file) not in LAYERS:
                    yield f"{file}: is in none of the layers that {Path(__file__).name} lists"
            for number, included in includes_of(file, root):
                if rule := broken_rule(file, included):
                    yield f"{file}:{number}: includes {included}, but {rule}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[2])) or 0)
