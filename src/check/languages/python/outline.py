"""Lists a source's functions: outline.py SOURCE.

Each is a line: CLASS.NAME, the least and the most arguments, and the names in its body.
"""

import ast
import sys
from collections.abc import Iterator


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        yield statement
        if isinstance(statement, (ast.If, ast.Try, ast.With)):
            yield from statements(statement.body)


def describe(owner: str, function: ast.FunctionDef) -> None:
    static = any(
        isinstance(d, ast.Name) and d.id == "staticmethod" for d in function.decorator_list
    )
    arguments = function.args
    most = max(len(arguments.posonlyargs + arguments.args) - (bool(owner) and not static), 0)
    used = {node.attr for node in ast.walk(function) if isinstance(node, ast.Attribute)}
    least = max(most - len(arguments.defaults), 0)
    print(f"{owner}.{function.name}", least, "any" if arguments.vararg else most, *used)


def bound_names(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.Assign):
        return [target.id for target in statement.targets if isinstance(target, ast.Name)]
    if isinstance(statement, ast.ImportFrom):
        return [alias.asname or alias.name for alias in statement.names]
    return []


def main(source: str) -> None:
    sys.tracebacklimit = 0
    with open(source, "rb") as file:
        tree = ast.parse(file.read(), source)
    for statement in statements(tree.body):
        if isinstance(statement, ast.FunctionDef):
            describe("", statement)
        elif isinstance(statement, ast.ClassDef):
            for member in statement.body:
                if isinstance(member, ast.FunctionDef):
                    describe(statement.name, member)
        elif "solution" in bound_names(statement):
            print(".solution 0 any")


main(sys.argv[1])
