import random
import sys

random.seed(sys.argv[1])
n = random.randint(1, 30)
print(n)
for _ in range(n):
    print(random.randint(1, 1000), random.randint(1, 1000))
