"""Calls solution() on each line of arguments: harness.py SOURCE CALLS RESULTS."""

import ast
import json
import sys
import traceback
import types
from typing import Any


def tries_solution(statement: ast.stmt) -> bool:
    """Whether this is a trial such as print(solution(...)), which would leave state behind."""
    return isinstance(statement, (ast.Expr, ast.Assert)) and any(
        isinstance(node, ast.Name) and node.id == "solution" for node in ast.walk(statement)
    )


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def main(source: str, calls: str, results: str) -> None:
    with open(source, "rb") as file:
        tree = ast.parse(file.read(), source)
    tree.body = [statement for statement in tree.body if not tries_solution(statement)]
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = source
    with open(calls, encoding="utf-8") as lines, open(results, "w", encoding="utf-8") as out:
        try:
            exec(compile(tree, source, "exec"), module.__dict__)
            for line in lines:
                result = module.solution(*json.loads(line))
                print(json.dumps(result, default=plain), file=out, flush=True)
        except Exception as error:
            users_frames = error.__traceback__ and error.__traceback__.tb_next
            traceback.print_exception(type(error), error, users_frames)
            sys.exit(1)


main(*sys.argv[1:])
