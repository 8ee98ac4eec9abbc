"""Stands before a source whose branches are marked."""

import sys as myosu_sys

myosu_counts = [0] * 1000


def myosu_branch(branch: int, condition: object) -> bool:
    taken = not not condition  # the source may have a `bool` of its own
    way = 2 * branch + taken
    myosu_counts[way] += 1
    if myosu_counts[way] in (1, 2, 4):
        myosu_sys.stderr.write(f"@myosu {5 * way + myosu_counts[way]}\n")
    return taken
