import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
memo = {}


def go(r, c):
    if not (0 <= r < n and 0 <= c < m) or grid[r][c] == "H":
        return 0
    if (r, c) in memo:
        if memo[r, c] < 0:
            print(-1)
            exit()
        return memo[r, c]
    memo[r, c] = -1
    k = int(grid[r][c])
    memo[r, c] = 1 + max(go(r + k, c), go(r - k, c), go(r, c + k), go(r, c - k))
    return memo[r, c]


print(go(0, 0))
