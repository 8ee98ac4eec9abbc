import sys

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
assert 2 <= n <= 100 and 2 <= m <= 100 and all(len(row) == m for row in rows)
cells = "".join(rows)
assert set(cells) <= set(".#SE") and cells.count("S") == cells.count("E") == 1
assert not sys.stdin.read().strip()
