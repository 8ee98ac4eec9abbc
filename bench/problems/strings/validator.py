import sys

s, p = input(), input()
assert 1 <= len(s) <= 1000 and 1 <= len(p) <= 10 and all("a" <= c <= "z" for c in s + p)
assert not sys.stdin.read().strip()
