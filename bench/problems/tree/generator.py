import random
import sys

random.seed(sys.argv[1])
n = random.randint(2, 30)
label = random.sample(range(1, n + 1), n)
print(n)
for i in range(1, n):
    print(label[random.randrange(i)], label[i])
