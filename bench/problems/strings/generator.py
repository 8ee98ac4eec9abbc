import random
import sys

random.seed(sys.argv[1])
for longest in (30, 4):
    print("".join(random.choices("abc", k=random.randint(1, longest))))
