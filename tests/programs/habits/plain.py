# Habits that one interpreter can serve again and again. The input picks one.
import collections
import io
import math
import random
import sys

habit = input()
print(
    hasattr(math, "left"),
    hasattr(collections.Counter, "left"),
    sys.getrecursionlimit(),
    sys.argv[1:],
)
print("left" in dir(), sys.stdout.closed, hash("a"))


def depth(n):
    try:
        return depth(n + 1)
    except RecursionError:
        return n


if habit == "exit":
    exit(3)
elif habit == "message":
    sys.exit("no")
elif habit == "crash":
    print(1 // 0)
elif habit == "limit":
    sys.setrecursionlimit(5000)
elif habit == "state":
    left = math.left = collections.Counter.left = sys.argv.append("left")
elif habit == "seed":
    random.seed(1)
    print(random.random())
elif habit == "streams":
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer)
    sys.stdin = io.StringIO()
elif habit == "close":
    sys.stdout.close()
    sys.exit()
print(depth(0), random.random() == random.Random(1).random())
