import random
import sys

random.seed(sys.argv[1])
n, m = random.randint(2, 8), random.randint(1, 20)
print(n, m)
for _ in range(m):
    print(*random.sample(range(1, n + 1), 2), random.randint(1, 100))
