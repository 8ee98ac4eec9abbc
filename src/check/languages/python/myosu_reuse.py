"""Decides whether one interpreter can run a script again with nothing left from the last run.

The bytecode must show that the script reaches only a few plain modules, by their public names. All
that it can then change is put back after each run, or is compared with how it was.
"""

from __future__ import annotations

import dis
import gc
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType

from myosu_script import open_streams

TYPE_CHECKING = False  # importing typing would slow every fork
if TYPE_CHECKING:
    from typing import Any

PLAIN_MODULES = set(
    "array bisect collections copy fractions functools heapq io itertools json math operator random "
    "re string sys typing".split()
)
RESTORED = {"stdin", "stdout", "stderr", "argv"}
HARMLESS_IN_SYS = RESTORED | {
    "exit",
    "maxsize",
    "float_info",
    "getrecursionlimit",
    "setrecursionlimit",
}
HARMLESS_PRIVATE = {
    "_",
    "__name__",
    "__init__",
    "__module__",
    "__qualname__",
    "__doc__",
    "__annotations__",
}
BACK_DOORS = set(
    "attrgetter breakpoint compile delattr dispatch_table eval exec FileIO getattr globals help "
    "locals methodcaller open open_code register setattr update_wrapper vars".split()
)
CLOSED_ATTRIBUTES = (set(vars(sys)) - HARMLESS_IN_SYS) | (BACK_DOORS - {"compile"})


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from instructions(inner)


def contained_imports(code: CodeType, has_sys_names: bool = False) -> set[str] | None:
    """The modules that the script imports, or None if it may reach past them."""
    closed_names = BACK_DOORS | CLOSED_ATTRIBUTES if has_sys_names else BACK_DOORS
    imports = set()
    name: Any = None
    for step in instructions(code):
        before, name = name, step.argval
        if step.opname == "IMPORT_NAME":
            if name == "sys" and before == ("*",):
                return None
            imports.add(name)
        elif step.opcode in dis.hasname and not step.opname.startswith(
            ("STORE_NAME", "STORE_GLOBAL")
        ):
            bare = step.opname in ("LOAD_NAME", "LOAD_GLOBAL")
            private = name.startswith("__" if bare else "_") and name not in HARMLESS_PRIVATE
            if private or name in (closed_names if bare else CLOSED_ATTRIBUTES):
                return None
    return imports if imports <= PLAIN_MODULES else None


class Snapshot:
    def __init__(self, imports: set[str]) -> None:
        self.depth = sys.getrecursionlimit()
        owners: list[object] = [sys.modules[name] for name in imports - {"sys"}]
        for module in owners.copy():
            owners += [
                v for v in vars(module).values() if isinstance(v, (type, FunctionType, ModuleType))
            ]
        self.live = [vars(owner) for owner in owners if owner is not sys]
        self.saved = [dict(names) for names in self.live]
        self.system = self.system_names()
        self.path = sys.path.copy()

    @staticmethod
    def system_names() -> dict[str, object]:
        return vars(sys) | dict.fromkeys([*RESTORED, "__stdin__", "__stdout__"])

    def restore(self) -> bool:
        """False if the run has changed something for good."""
        sys.setrecursionlimit(self.depth)
        open_streams()
        sys.stderr = sys.__stderr__
        gc.collect()  # finalisers must not run in a later case
        if "random" in sys.modules:
            sys.modules["random"].seed()
        untouched = self.live == self.saved and self.system_names() == self.system
        return untouched and sys.path == self.path and not sys.stderr.closed
