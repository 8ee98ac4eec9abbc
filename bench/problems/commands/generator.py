import random
import sys

random.seed(sys.argv[1])
q = random.randint(1, 30)
print(q)
for _ in range(q):
    print(random.choice(["pop", f"push {random.randint(1, 100)}"]))
