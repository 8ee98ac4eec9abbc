# A try at the coin game, with a bug for `myosu check` to find.
import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
board = [input() for _ in range(n)]
visited = set()


def dfs(r, c):
    if not (0 <= r < n and 0 <= c < m) or board[r][c] == "H":
        return 0
    if (r, c) in visited:
        print(-1)
        sys.exit()
    visited.add((r, c))
    k = int(board[r][c])
    return 1 + max(dfs(r + k, c), dfs(r - k, c), dfs(r, c + k), dfs(r, c - k))


print(dfs(0, 0))
