import random
import sys

random.seed(sys.argv[1])
print(*[random.randint(1, 1000000) for _ in range(8)])
