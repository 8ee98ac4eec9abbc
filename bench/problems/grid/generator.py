import random
import sys

random.seed(sys.argv[1])
n, m = random.randint(2, 8), random.randint(2, 8)
cells = ["S", "E"] + random.choices("..#", k=n * m - 2)
random.shuffle(cells)
print(n, m)
for r in range(n):
    print("".join(cells[r * m : (r + 1) * m]))
