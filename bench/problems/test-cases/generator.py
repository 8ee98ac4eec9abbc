import random
import sys

random.seed(sys.argv[1])
t = random.randint(1, 5)
print(t)
for _ in range(t):
    n = random.randint(2, 10)
    print(n)
    print(*[random.randint(1, 1000) for _ in range(n)])
