import sys

q = int(input())
assert 1 <= q <= 10_000
for _ in range(q):
    words = input().split()
    assert words == ["pop"] or (
        len(words) == 2 and words[0] == "push" and 1 <= int(words[1]) <= 100
    )
assert not sys.stdin.read().strip()
