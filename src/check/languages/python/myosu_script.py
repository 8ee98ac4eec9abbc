"""Runs a script inside an interpreter that has already started, as it would run by itself."""

from __future__ import annotations

import sys
from types import CodeType, ModuleType


def new_main(arguments: list[str]) -> dict[str, object]:
    sys.argv = arguments.copy()
    sys.modules["__main__"] = ModuleType("__main__")
    scope = vars(sys.modules["__main__"])
    scope.update(__file__=arguments[0], __builtins__=sys.modules["builtins"])
    return scope


def open_streams() -> None:
    for name, descriptor, mode in (("stdin", 0, "r"), ("stdout", 1, "w")):
        stream = open(descriptor, mode, -1, "utf-8", "surrogateescape", "\n", closefd=False)
        vars(sys)[name] = vars(sys)[f"__{name}__"] = stream


def execute(code: CodeType, scope: dict[str, object]) -> int:
    """Returns the exit code."""
    try:
        exec(*(code, scope))  # a plain call gets optimised after some runs, and its depth changes
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        return 1
    return 0


def hide_frames(deeper: int) -> None:
    """Gives a script the depth of recursion that it would have by itself, if `execute` is called
    that many frames below the caller of this."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    probe: dict[str, object] = {}
    deepest = "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\nd = f(2)"
    execute(compile(deepest, "", "exec"), probe)
    used = get_limit() - int(str(probe["d"])) + deeper - 1
    set_limit(get_limit() + used)
    vars(sys)["getrecursionlimit"] = lambda: get_limit() - used
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit + used, 2**31 - 1))


def flush(scope: dict[str, object]) -> None:
    """In the interpreter's order, which decides what a replaced stream still gets to write."""

    def flush_streams() -> None:
        for stream in (sys.stdout, sys.stderr):
            if stream and not stream.closed:
                stream.flush()

    flush_streams()
    sys.stdout = vars(sys)["__stdout__"]
    scope.clear()
    flush_streams()
