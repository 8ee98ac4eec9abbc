#!/usr/bin/env python3
"""Times `myosu check` from the command to the whole report, after an edit of a wrong program.

Each folder of bench/edits has a format file, and one wrong program in each language. A comment
"fix: A to B" marks the faulty line, and the reference is the program with that fix. The builds take
turns, each with its own cache and remembered counterexamples. The first check fills those, and is
shown apart. Before each later one, a variable of the program gets a new name.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIX = re.compile(r"^(.*?) +(?:#|//) fix: (\S+) to (\S+)$", re.MULTILINE)


@dataclass(frozen=True)
class Check:
    seconds: float
    lines: list[int]  # the suspects


@dataclass(frozen=True)
class Comparison:
    speed: float  # of the second build beside the first
    same_first_line: bool
    same_lines: bool


def fixed(source: str) -> str:
    return FIX.sub(lambda line: line[1].replace(f" {line[2]} ", f" {line[3]} ", 1), source)


def check(build: Path, folder: Path, wrong: Path, edit: int) -> Check:
    folder.mkdir(exist_ok=True)
    source = wrong.read_text()
    mine, reference = folder / f"mine{wrong.suffix}", folder / f"reference{wrong.suffix}"
    mine.write_text(source.replace("answer", f"answer{edit}"))
    reference.write_text(fixed(source))
    homes = {f"XDG_{name}_HOME": str(folder / name) for name in ("CACHE", "STATE")}
    problem = ["--format", str(wrong.with_name("format.txt")), "--ref", str(reference)]
    start = time.perf_counter()
    run = subprocess.run(
        [str(build), "check", "--json", *problem, str(mine)],
        env=os.environ | homes,
        stdout=subprocess.PIPE,
        check=False,
    )
    seconds = time.perf_counter() - start
    if run.returncode != 1:
        sys.exit(f"{build} found no fault in {wrong}")
    return Check(seconds, [suspect["line"] for suspect in json.loads(run.stdout)["suspects"]])


def compare(builds: list[Path], wrong: Path, edits: int) -> Comparison:
    with tempfile.TemporaryDirectory() as scratch:
        rounds = [
            [check(build, Path(scratch, str(i)), wrong, edit) for i, build in enumerate(builds)]
            for edit in range(edits + 1)
        ]
    old, new = (statistics.median(both[i].seconds for both in rounds[1:]) for i in (0, 1))
    print(
        f"{wrong.parent.name + wrong.suffix:14} {old:5.2f} s {new:5.2f} s {old / new:5.2f}x"
        f"   first check {rounds[0][0].seconds:5.2f} s {rounds[0][1].seconds:5.2f} s"
        f"   lines {rounds[-1][0].lines} {rounds[-1][1].lines}",
        flush=True,
    )
    return Comparison(
        old / new,
        all(before.lines[:1] == now.lines[:1] for before, now in rounds),
        all(before.lines == now.lines for before, now in rounds),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="the myosu program of an earlier commit")
    parser.add_argument("--new", type=Path, default=ROOT / "build" / "myosu")
    parser.add_argument("--edits", type=int, default=3, help="their median counts")
    parser.add_argument("--languages", nargs="+", default=["js", "py", "java", "cpp"])
    options = parser.parse_args()
    results = [
        compare([options.old.resolve(), options.new.resolve()], wrong, options.edits)
        for extension in options.languages
        for wrong in sorted(ROOT.glob(f"bench/edits/*/wrong.{extension}"))
    ]
    ratios = [result.speed for result in results]
    print(
        f"geometric mean {statistics.geometric_mean(ratios):.2f}x, least {min(ratios):.2f}x. "
        f"Of {len(results)} programs, {sum(one.same_first_line for one in results)} have the same "
        f"first suspect, and {sum(one.same_lines for one in results)} have all the same suspects."
    )


if __name__ == "__main__":
    main()
