"""Turns the standard library into bytecode when the site is built, which halves Python's start."""

import py_compile
from pathlib import Path
from zipfile import ZipFile, ZipInfo

(LIBRARY,) = Path("/lib").glob("python*.zip")

with ZipFile(LIBRARY) as sources, ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            Path("/source").write_bytes(content)
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile("/source", "/code", f"{LIBRARY}/{name}", True, 0, mode)
            name, content = name + "c", Path("/code").read_bytes()
        compiled.writestr(ZipInfo(name), content)
