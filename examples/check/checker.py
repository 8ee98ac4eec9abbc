# For the problem "print any two positive numbers whose sum is n".
import sys

given, mine, answer = (open(path).read().split() for path in sys.argv[1:4])
assert len(mine) == 2 and all(word.isdigit() for word in mine)
a, b = map(int, mine)
assert a > 0 and b > 0 and a + b == int(given[0])
