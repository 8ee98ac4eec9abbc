"""Calls a function on each line of arguments: harness.py SOURCE [CLASS].NAME CALLS RESULTS."""

import __future__

import ast
import contextlib
import json
import sys
import traceback
import types
from collections.abc import Iterator
from typing import Any

LEETCODE_MODULES = (
    "string re collections heapq bisect copy math random itertools functools operator typing"
).split()


class NoInput:
    """Stands for stdin. At the judge there is nothing to read, and no read may wait or loop."""

    def __getattr__(self, name: str) -> Any:
        return self

    def __call__(self, *arguments: Any) -> Any:
        raise EOFError("solution() gets its arguments, and no standard input")

    __iter__ = __call__


@contextlib.contextmanager
def any_digits() -> Iterator[None]:
    """Lifts the limit on the digits of an integer for the harness, and not for the program."""
    limit = getattr(sys, "get_int_max_str_digits", lambda: 0)()
    if limit:
        sys.set_int_max_str_digits(0)
    yield
    if limit:
        sys.set_int_max_str_digits(limit)


def run_at_load(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, (ast.FunctionDef, ast.Lambda, ast.ClassDef)):
        for child in ast.iter_child_nodes(node):
            yield from run_at_load(child)


def names(nodes: list[ast.AST], context: type) -> set[str]:
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def is_trial(nodes: list[ast.AST], name: str) -> bool:
    """Whether they call the entry, as print(solution(...)) does. That would leave state behind."""
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    return any(getattr(f, "id", None) == name or getattr(f, "attr", None) == name for f in callees)


def load(source: str, name: str, scope: dict[str, Any]) -> None:
    """Runs the top level, less the learner's own trials and all that hangs on their input."""
    with open(source, "rb") as file:
        tree = ast.parse(file.read(), source)
    unset = {"open", "stdin"}
    for statement in tree.body:
        nodes = list(run_at_load(statement))
        if is_trial(nodes, name):
            unset |= names(nodes, ast.Store)
            continue
        lazy = scope.get("annotations") is __future__.annotations
        flags = __future__.annotations.compiler_flag if lazy else 0
        try:
            exec(compile(ast.Module([statement], []), source, "exec", flags), scope)
        except (Exception, SystemExit) as error:
            if not isinstance(error, (EOFError, SystemExit)) and not unset & names(nodes, ast.Load):
                raise
            unset |= names(nodes, ast.Store)


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def make_calls(source: str, entry: str, calls: str, results: str) -> None:
    owner, name = entry.split(".")
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = source
    scope = module.__dict__
    if name != "solution":
        for library in LEETCODE_MODULES:
            exec(f"from {library} import *", scope)
        exec(f"from builtins import *\nimport sys, {', '.join(LEETCODE_MODULES)}", scope)
    vars(sys)["stdin"] = NoInput()
    load(source, name, scope)
    with open(calls, encoding="utf-8") as lines, open(results, "w", encoding="utf-8") as out:
        for line in lines:
            with any_digits():
                arguments = json.loads(line)
            result = (getattr(scope[owner](), name) if owner else scope[name])(*arguments)
            # A method of LeetCode's with no result changes its first argument in place.
            if result is None and name != "solution" and isinstance(arguments[0], list):
                result = arguments[0]
            with any_digits():
                print(json.dumps(result, default=plain), file=out, flush=True)


try:
    make_calls(*sys.argv[1:])
except Exception as failure:
    frames = failure.__traceback__
    while frames and frames.tb_next and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(failure), failure, frames)
    sys.exit(1)
