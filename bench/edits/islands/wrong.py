def sink(r, c):
    if r < 0 or r >= n or c <= 0 or c >= m or grid[r][c] != "#":  # fix: <= to <
        return
    grid[r][c] = "."
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        sink(r + dr, c + dc)


n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
answer = 0
for r in range(n):
    for c in range(m):
        if grid[r][c] == "#":
            answer += 1
            sink(r, c)
print(answer)
