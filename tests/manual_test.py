"""Tests the manual: its commands, examples and links, and its Korean pages.

Usage: [MYOSU_PROGRAM=build/myosu] python3 tests/manual_test.py [-k NAME]
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MYOSU = Path(os.environ.get("MYOSU_PROGRAM", ROOT / "build/myosu")).resolve()
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "web/README.md"])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
SOURCE_PATH = re.compile(r"(?<![\w/.-])(?:scripts|bench|src|tests|examples|\.ci)/[\w./-]+")

# These build, install or measure. scripts/demo has a test of its own.
NOT_RUN = re.compile(r"scripts/|bench/|build/myosu_bench|sudo |cmake |brew |\(?cd web")
COLLECTION_URL = "https://github.com/testcase-ac/testcase-ac"
OTHER_TOOLS_FLAGS = {"--benchmark", "--build", "--extern", "--install", "--rebase", "--stack-size"}

# Stands in for myosu. It adds $MORE_OPTIONS, and stops a server that has printed its address.
WRAPPER = """#!/bin/bash
[[ $1 == serve ]] || exec {myosu} "$@" $MORE_OPTIONS
exec 3< <(exec {myosu} "$@" --port 0 --page {page})
while IFS= read -r line <&3; do
  sed -E 's/127.0.0.1:[0-9]+/127.0.0.1:10043/' <<<"$line"
  [[ $line != *http:* ]] || {{ kill $!; wait $!; exit 0; }}
done
exit 1
"""


@dataclass
class Command:
    line: str
    shown: str | None = None  # the output, in a console block


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def prose_of(page: Path) -> str:
    return FENCE.sub("", text_of(page))


def blocks_of(page: Path, *kinds: str) -> list[str]:
    return [body for kind, body in FENCE.findall(text_of(page)) if kind in kinds]


def commands_of(page: Path) -> Iterator[Command]:
    for kind, body in FENCE.findall(text_of(page)):
        joined = body.replace("\\\n", "")
        if kind == "sh":
            lines = (re.sub(r"(^|\s+)# .*", "", line) for line in joined.splitlines())
            yield from (Command(line) for line in lines if line)
        elif kind == "console":
            for part in re.split(r"^\$ ", joined, flags=re.MULTILINE)[1:]:
                yield Command(*part.split("\n", 1))


def pattern_for(shown: str) -> str:
    """`...` is any lines if it is alone on its line, and else any text within a line."""
    return "".join(
        r"(?:.*\n)*" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
        for line in shown.splitlines()
    )


def exit_code_for(command: Command) -> int:
    """Each program that the manual checks is wrong, unless the page shows a PASS."""
    shown = command.shown or ""
    if shown.startswith("myosu: "):
        return 2
    return int("myosu check" in command.line and not shown.startswith("PASS"))


def options_for(command: Command) -> str:
    """Keeps the clock out of each result, and skips the work that the page does not show."""
    shown = command.shown or ""
    if "myosu doctor" in command.line:
        return "--judge only-python.yaml"
    if "myosu check" not in command.line:
        return ""
    # A search that finds nothing would use all of a budget in seconds.
    if shown.startswith("PASS"):
        options = "--cases 10"
    else:
        options = "--cases 100" if "--fix" in command.line else "--budget 500"
    if "Limits for" not in shown:
        options += " --run-time 60"
    if not re.search(r"^  \S+:\d+  ", shown, re.MULTILINE):
        options += " --no-suspects"
    return options


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def spans_of(page: Path) -> set[str]:
    return set(re.findall(r"`([^`]+)`", prose_of(page)))


def in_english(text: str) -> str:
    return text.replace(" --lang ko", "").replace(".ko.", ".")


class Reader:
    """A shell in a copy of the files that a reader of the manual has."""

    def __init__(self, home: Path) -> None:
        self.home = self.folder = home
        shutil.copytree(ROOT / "examples", home / "examples")
        self.write_script("build/myosu", WRAPPER.format(myosu=shlex.quote(str(MYOSU)), page=home))
        self.write("index.html", "<!doctype html>")
        others = ("c", "cpp", "java", "pypy", "javascript", "rust", "go", "csharp", "kotlin")
        self.write("only-python.yaml", "".join(f"{x}: {{programs: [absent]}}\n" for x in others))

        # The example problem stands in for those of testcase.ac.
        example = home / "examples/check"
        for number in ("1000", "1931"):
            problem = home / "testcase-ac/testcase/boj" / number
            shutil.copytree(example / "samples", problem)
            shutil.copy(example / "blog.py", problem / "correct.py")
        for folder in (home, example):
            (folder / "a.py").write_text("print(0)\n")

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def write_script(self, name: str, text: str) -> None:
        self.write(name, text).chmod(0o755)

    def run(self, line: str, options: str = "") -> tuple[int, str]:
        """Gives the exit code and both outputs. No counterexample is remembered from before."""
        if line.startswith("cd "):
            self.folder = (self.folder / line[3:]).resolve(strict=True)
            return 0, ""
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", line.replace(COLLECTION_URL, "$HERE/testcase-ac")],
            cwd=self.folder,
            env={
                **os.environ,
                "PATH": f"{self.home}/build:{os.environ['PATH']}",
                "LC_ALL": "C.UTF-8",
                "HERE": str(self.home),
                "MORE_OPTIONS": options,
                "XDG_STATE_HOME": tempfile.mkdtemp(dir=self.home),
                "XDG_DATA_HOME": str(self.home / "data"),
                "XDG_CACHE_HOME": str(self.home.parent / "cache"),
            },
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        return done.returncode, done.stdout


class Examples(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = scratch.name

    def new_reader(self) -> Reader:
        return Reader(Path(tempfile.mkdtemp(dir=self.scratch)))

    def expect(self, result: tuple[int, str], code: int, shown: str | None = None) -> None:
        self.assertEqual(result[0], code, result[1])
        if shown is not None and not re.fullmatch(pattern_for(shown), result[1]):
            self.fail(f"The page shows:\n{shown}\nThe command prints:\n{result[1]}")

    def test_each_command_does_what_its_page_shows(self) -> None:
        checks = set()
        for page in PAGES:
            reader = self.new_reader()
            for command in commands_of(page):
                if NOT_RUN.match(command.line):
                    continue
                if "myosu check" in command.line:
                    # A check is slow, so it runs again only if there is output to compare.
                    if command.shown is None and command.line in checks:
                        continue
                    checks.add(command.line)
                with self.subTest(page=page.name, command=command.line):
                    result = reader.run(command.line, options_for(command))
                    self.expect(result, exit_code_for(command), command.shown)
        self.assertGreater(len(checks), 10)

    def test_the_demo_prints_what_the_readme_shows(self) -> None:
        reader = self.new_reader()
        reader.write_script("scripts/demo", text_of(ROOT / "scripts/demo"))
        for name in ("install-packages", "build"):
            reader.write_script(f"scripts/{name}", "#!/bin/sh\n")
        for page in (ROOT / "README.md", ROOT / "README.ko.md"):
            with self.subTest(page=page.name):
                result = reader.run(next(commands_of(page)).line, "--budget 500 --run-time 60")
                self.expect(result, 0, "...\n" + blocks_of(page, "text")[0])

    def test_each_format_makes_cases_and_accepts_the_input_below_it(self) -> None:
        reader = self.new_reader()
        blocks = blocks_of(ROOT / "docs/format.md", "text")
        self.assertTrue(blocks)
        for notation, sample in zip(blocks[::2], blocks[1::2]):
            with self.subTest(notation):
                self.assertTrue(notation.startswith("# myosu format 1\n"))
                reader.write("format.txt", notation)
                reader.write("input.txt", sample)
                called = "solution(" in notation
                reader.write("a.py", "def solution(n, lost): return 0" if called else "pass")
                self.expect(reader.run("myosu generate --format format.txt --count 5"), 0)
                replay = "myosu check --format format.txt --input input.txt a.py --run-time 60"
                self.expect(reader.run(replay), 0, "PASS: ...\n...")

    def test_the_judge_file_takes_away_pythons_extra_time(self) -> None:
        reader = self.new_reader()
        (rules,) = blocks_of(ROOT / "docs/judges.md", "yaml")
        reader.write("judge.yaml", rules)
        line = "myosu check --samples examples/check/samples examples/check/blog.py --cases 0"
        code, output = reader.run(line, "--judge baekjoon --judge judge.yaml")
        self.expect((code, output), 0, "...\nJudge: Baekjoon. ... 2.0 s, 512 MB.\n...")

    def test_each_python_example_is_part_of_an_example_file(self) -> None:
        programs = [text_of(file) for file in ROOT.glob("examples/check/*.py")]
        blocks = blocks_of(ROOT / "docs/any-problem.md", "python")
        self.assertTrue(blocks)
        for block in blocks:
            self.assertTrue(any(block in program for program in programs), block)

    def test_the_manual_and_the_help_have_the_same_options(self) -> None:
        reader = self.new_reader()
        usage = reader.run("myosu --help")[1]
        for name in re.findall(r"^ +([a-z]+)  ", usage, re.MULTILINE):
            usage += reader.run(f"myosu {name} --help")[1]
        offered = set(FLAG.findall(usage))
        named = {flag for page in PAGES for flag in FLAG.findall(text_of(page))}
        of_benchmarks = set(FLAG.findall(text_of(ROOT / "bench/faults.py")))
        self.assertIn("--statement", offered)
        self.assertEqual(offered - named, set())
        self.assertEqual(named - offered - of_benchmarks - OTHER_TOOLS_FLAGS, set())


class Text(unittest.TestCase):
    def test_each_link_leads_to_a_file_and_a_heading(self) -> None:
        linked = set()
        for page in PAGES:
            prose = re.sub(r"`[^`]+`", "", prose_of(page))
            for link in re.findall(r"\]\((?!https://)([^)]+)\)", prose):
                name, _, anchor = link.partition("#")
                target = (page.parent / name).resolve() if name else page
                linked.add(target)
                with self.subTest(page=page.name, link=link):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))
        self.assertEqual(set(PAGES) - linked, set())

    def test_each_named_path_exists(self) -> None:
        for page in PAGES:
            for name in set(SOURCE_PATH.findall(text_of(page))):
                with self.subTest(page=page.name, path=name):
                    self.assertTrue((ROOT / name.split("NAME")[0].rstrip(".")).exists())

    def test_each_korean_page_matches_its_english_page(self) -> None:
        def outline(page: Path) -> dict[str, object]:
            return {
                "commands": [in_english(command.line) for command in commands_of(page)],
                "examples": [x for x in blocks_of(page, "text", "python") if x[0] != "$"],
                "code": spans_of(page) - {"page.ko.txt", "page.txt"},
                "headings": re.findall(r"^#+ ", prose_of(page), re.MULTILINE),
                "table rows": prose_of(page).count("\n|"),
            }

        korean_pages = [page for page in PAGES if page.name.endswith(".ko.md")]
        self.assertTrue(korean_pages)
        for korean in korean_pages:
            english = outline(korean.with_name(in_english(korean.name)))
            for part, found in outline(korean).items():
                with self.subTest(page=korean.name, part=part):
                    self.assertEqual(found, english[part])


if __name__ == "__main__":
    unittest.main()
