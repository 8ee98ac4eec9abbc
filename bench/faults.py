#!/usr/bin/env python3
"""Measures how often `myosu check` catches wrong programs, and how often it blames right ones.

docs/benchmark.md describes the folder of problems, and the words that this prints.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ("reference", "wrong", "fixed")
# For each choice of --given but `samples`: the flag of `check` that takes the file of that name.
FLAGS = {
    "statement": "--statement",
    "format": "--format",
    "validator": "--validator",
    "generator": "--gen",
}


@dataclass(frozen=True)
class Problem:
    name: str
    samples: Path
    files: dict[str, Path]  # by name without the extension, and `testlib` from the top folder


@dataclass(frozen=True)
class Run:
    """One run of `myosu check`."""

    report: dict[str, Any]
    seconds: float
    error: str = ""  # why the programs were not judged

    @property
    def passed(self) -> bool:
        return not self.error and self.report["verdict"] == "PASS"


@dataclass(frozen=True)
class Result:
    """What one build did on one problem."""

    wrong: str  # caught, false, missed or error
    fixed: str  # passed, flagged, accused or error
    size: int | None
    seconds: float
    error: str


class Build:
    """A myosu binary, with a cache and a state folder of its own."""

    def __init__(self, binary: str, scratch: Path) -> None:
        self.binary = binary
        self.scratch = scratch
        scratch.mkdir()

    def check(self, problem: Problem, program: str, options: list[str]) -> Run:
        command = [self.binary, "check", "--json", "--fresh", "--no-suspects", *options]
        command += ["--ref", str(problem.files["reference"])]
        if "--statement" not in options:
            command += ["--samples", str(problem.samples)]
        if "testlib" in problem.files:
            command += ["--testlib", str(problem.files["testlib"])]
        command += ["--lang", "en", str(problem.files[program])]
        folders = {
            "XDG_STATE_HOME": str(self.scratch / "state"),
            "XDG_CACHE_HOME": str(self.scratch / "cache"),
        }
        start = time.monotonic()
        done = subprocess.run(
            command,
            env={**os.environ, **folders},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        seconds = time.monotonic() - start
        if done.returncode not in (0, 1):
            message = done.stderr.strip().partition("\n")[0]
            return Run({}, seconds, f"exit {done.returncode}: {message}")
        try:
            report = json.loads(done.stdout)
        except json.JSONDecodeError:
            return Run({}, seconds, "the output is not JSON")
        if report["verdict"] == "CE":
            return Run({}, seconds, f"{program} does not compile")
        return Run(report, seconds)


def grade_counterexample(referee: Build, problem: Problem, case: str) -> tuple[str, str]:
    """Replays the case. Returns caught, false or error, and the reason for an error."""

    def replay(program: str, file: Path) -> Run:
        options = ["--input", str(file)]
        if "validator" in problem.files:
            options += ["--validator", str(problem.files["validator"])]
        return referee.check(problem, program, options)

    file = referee.scratch / "case.in"
    file.write_bytes(case.encode())
    fixed = replay("fixed", file)
    if fixed.error:
        # An illegal case and a broken validator are both exit 2. A sample tells them apart.
        error = replay("fixed", min(problem.samples.glob("*.in"))).error
        return ("error" if error else "false"), error
    if not fixed.passed:
        return "false", ""
    wrong = replay("wrong", file)
    if wrong.error:
        return "error", wrong.error
    return ("false" if wrong.passed else "caught"), ""


def measure(build: Build, referee: Build, problem: Problem, options: list[str]) -> Result:
    wrong = build.check(problem, "wrong", options)
    if wrong.error:
        on_wrong, error = "error", wrong.error
    elif wrong.passed:
        on_wrong, error = "missed", ""
    else:
        calls = [*wrong.report["earlier_inputs"], wrong.report["input"]]
        on_wrong, error = grade_counterexample(referee, problem, "".join(calls))

    fixed = build.check(problem, "fixed", options)
    if fixed.error:
        on_fixed = "error"
    else:
        on_fixed = {"PASS": "passed", "DIFFERS": "flagged"}.get(fixed.report["verdict"], "accused")
    return Result(on_wrong, on_fixed, wrong.report.get("size"), wrong.seconds, error or fixed.error)


def read_problems(top: Path, only: list[str] | None) -> list[Problem]:
    """Raises ValueError if the folder does not have the documented layout."""
    folders = {samples.parent.name: samples.parent for samples in top.glob("*/samples")}
    if not folders:
        raise ValueError(f"{top} has no problem: none of its folders holds a folder `samples`")
    problems = []
    for name in sorted(set(only or folders)):
        if name not in folders:
            raise ValueError(f"{top} has no problem named {name}")
        folder = folders[name]
        files = {}
        for role in (*PROGRAMS, *FLAGS):
            found = list(folder.glob("format.txt" if role == "format" else f"{role}.*"))
            if len(found) > 1 or (not found and role in PROGRAMS):
                raise ValueError(f"{folder} needs one file {role}.EXT, and has {len(found)}")
            if found:
                files[role] = found[0]
        if not any(folder.glob("samples/*.in")):
            raise ValueError(f"{folder} has no file samples/NAME.in")
        if (top / "testlib.h").is_file():
            files["testlib"] = top / "testlib.h"
        problems.append(Problem(name, folder / "samples", files))
    return problems


def describe(result: Result) -> str:
    size = "-" if result.size is None else result.size
    return (
        f"wrong: {result.wrong:6}  size {size:>7}  {result.seconds:6.2f} s  "
        f"fixed: {result.fixed:7}  {result.error}"
    ).rstrip()


def print_totals(builds: list[Build], results: list[list[Result]]) -> None:
    """`results` has a list for each build, and each list is in the order of the problems."""
    caught_by_all = [all(result.wrong == "caught" for result in row) for row in zip(*results)]
    for number, (build, own) in enumerate(zip(builds, results), 1):
        count = Counter(word for result in own for word in (result.wrong, result.fixed))
        words = ("caught", "false", "missed", "flagged", "accused")
        print(f"\nbuild {number}: {build.binary}")
        print("  " + ", ".join(f"{w} {count[w]}" for w in words) + f", errors {count['error']}")
        if seconds := [result.seconds for result in own if result.wrong == "caught"]:
            print(f"  median time to a catch: {statistics.median(seconds):.2f} s")
        if shared := [result for result, caught in zip(own, caught_by_all) if caught]:
            # One size of 0 would make the whole mean 0, so it counts as 1.
            size = statistics.geometric_mean(result.size or 1 for result in shared)
            mean = statistics.geometric_mean(result.seconds for result in shared)
            print(
                f"  geometric mean over the {len(shared)} that every build caught: "
                f"size {size:.1f}, {mean:.2f} s"
            )


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=ROOT / "bench/problems", help="of problems")
    add(
        "--given",
        choices=["samples", *FLAGS],
        default="samples",
        help="what check gets besides the reference and the samples (default: nothing more)",
    )
    limit = parser.add_mutually_exclusive_group().add_argument
    limit("--budget", type=float, default=5, metavar="SECONDS", help="of each check (default: 5)")
    limit("--cases", type=int, metavar="N", help="a budget counted in cases")
    add("--only", nargs="+", action="extend", metavar="NAME", help="measure only these problems")
    add(
        "--myosu",
        action="append",
        metavar="PATH",
        help="a build to measure; repeat it to compare several (default: build/myosu)",
    )
    return parser


def main() -> None:
    parser = make_parser()
    arguments = parser.parse_args()
    if not 0 < arguments.budget < math.inf or (arguments.cases is not None and arguments.cases < 1):
        parser.error("--budget and --cases need a number above 0")
    binaries = arguments.myosu or [str(ROOT / "build/myosu")]
    for binary in binaries:
        if shutil.which(binary) is None:
            parser.error(f"cannot run {binary}: build it, or give another with --myosu")
    try:
        everything = read_problems(arguments.folder.resolve(), arguments.only)
    except ValueError as error:
        parser.error(str(error))
    given = arguments.given
    problems = [problem for problem in everything if given == "samples" or given in problem.files]
    budget = f"--cases={arguments.cases}" if arguments.cases else f"--budget={arguments.budget}"
    width = max(len(problem.name) for problem in everything)

    with tempfile.TemporaryDirectory(prefix="myosu-faults-") as scratch:
        builds = [Build(binary, Path(scratch, str(i))) for i, binary in enumerate(binaries)]
        # One binary replays the cases of all builds. It has its own cache, so that no timed run
        # finds a program already compiled by a replay.
        referee = Build(binaries[0], Path(scratch, "referee"))
        results: list[list[Result]] = [[] for _ in builds]
        for turn, problem in enumerate(problems):
            options = [budget]
            if given in FLAGS:
                options += [FLAGS[given], str(problem.files[given])]
            # The builds take turns to go first, because the first may have to wait for the disk.
            for step in range(len(builds)):
                i = (turn + step) % len(builds)
                result = measure(builds[i], referee, problem, options)
                results[i].append(result)
                print(f"{problem.name:{width}}  build {i + 1}  {describe(result)}", flush=True)

    print(f"\ngiven {given}: {len(problems)} measured, {len(everything) - len(problems)} skipped")
    print_totals(builds, results)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
