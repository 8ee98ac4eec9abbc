"""Makes the calls of each case: harness.py SOURCE [CLASS].NAME NODES_MODULE CALLS RESULTS."""

import __future__

import array
import ast
import bisect
import builtins
import collections
import contextlib
import copy
import functools
import heapq
import io
import itertools
import json
import math
import operator
import random
import re
import string
import sys
import traceback
import types
import typing
from collections.abc import Callable, Iterator
from typing import Any

# LeetCode imports all their names. A later one hides an earlier one's.
LEETCODE_MODULES = [string, re, collections, heapq, bisect, copy, math, random, itertools]
LEETCODE_MODULES += [functools, operator, io, sys, json, builtins, typing]
# These are slow to import, or may be missing, so they wait for a source that names them.
RARE_MODULES = {
    "datetime": "datetime date timedelta",
    "statistics": "statistics mean fmean median median_low median_high mode multimode",
    "sortedcontainers": "sortedcontainers SortedList SortedKeyList SortedDict SortedSet",
}
LEETCODE_DEPTH = 550_000
FRAMES_SHOWN = 100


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


def supply_leetcode_names(tree: ast.Module, scope: dict[str, Any]) -> None:
    nodes = list(ast.walk(tree))
    # A method or a local variable hides a name only in its own place.
    own = {n.name for n in tree.body if isinstance(n, (ast.ClassDef, ast.FunctionDef))}
    wanted = names(nodes, ast.Load) - own
    rare = [__import__(name) for name, words in RARE_MODULES.items() if wanted & {*words.split()}]
    for module in (*rare, *LEETCODE_MODULES):
        exec(f"from {module.__name__} import *", scope)
    scope.update((module.__name__, module) for module in (*rare, *LEETCODE_MODULES, array))
    sys.setrecursionlimit(LEETCODE_DEPTH)


def load(source: str, name: str, scope: dict[str, Any]) -> None:
    """Runs the top level, less the learner's own trials and all that hangs on their input."""
    with open(source, "rb") as file:
        tree = ast.parse(file.read(), source)
    if name != "solution":
        supply_leetcode_names(tree, scope)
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


def as_leetcode_calls(method: Callable[..., Any], arguments: list[Any]) -> Any:
    result = method(*arguments)
    if isinstance(result, float) and getattr(method, "__annotations__", {}).get("return") is int:
        raise TypeError(f"{method.__name__}() returned {result}, which is no int")
    return result


def answer_to(case: dict[str, Any], entry: str, scope: dict[str, Any]) -> Any:
    owner, name = entry.split(".")
    arguments = case["arguments"]
    if "methods" in case:
        made = scope[owner](*arguments[0])
        calls = zip(case["methods"][1:], arguments[1:])
        # A method may change a list that an earlier call has returned.
        results = (as_leetcode_calls(getattr(made, method), own) for method, own in calls)
        return [None, *(r.copy() if isinstance(r, list) else r for r in results)]
    function = getattr(scope[owner](), name) if owner else scope[name]
    result = function(*arguments) if name == "solution" else as_leetcode_calls(function, arguments)
    if case["show"] == "result":
        return result
    return arguments[0] if case["show"] == "argument" else [result, arguments[0]]


def make_calls(source: str, entry: str, nodes_file: str, calls: str, results: str) -> None:
    name = entry.split(".")[1]
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = source
    scope = module.__dict__
    nodes: dict[str, Any] = {"__name__": "leetcode"}
    if name != "solution":
        with open(nodes_file, "rb") as file:
            exec(compile(file.read(), nodes_file, "exec"), nodes)
        scope.update(ListNode=nodes["ListNode"], TreeNode=nodes["TreeNode"])

    def plain(value: Any) -> Any:
        if "to_json" in nodes and hasattr(value, "val"):
            return nodes["to_json"](value)
        if hasattr(value, "tolist"):
            return value.tolist()
        return list(value) if "to_json" in nodes and hasattr(value, "__iter__") else repr(value)

    vars(sys)["stdin"] = NoInput()
    load(source, name, scope)
    with open(calls, encoding="utf-8") as lines, open(results, "w", encoding="utf-8") as out:
        for line in lines:
            with any_digits():
                case = json.loads(line, object_hook=nodes.get("from_json"))
            answer = answer_to(case, entry, scope)
            with any_digits():
                shown = "None" if answer is None else json.dumps(answer, default=plain)
            print(shown, file=out, flush=True)


try:
    make_calls(*sys.argv[1:])
except Exception as failure:
    frames = failure.__traceback__
    while frames and frames.tb_next and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(failure), failure, frames, limit=-FRAMES_SHOWN)
    sys.exit(1)
