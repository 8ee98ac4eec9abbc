# The fault: it never goes above the row of the start.
n, m = map(int, input().split())
grid = "".join(input() for _ in range(n))
queue = [grid.index("S")]
steps = {queue[0]: 0}
for at in queue:
    for dr, dc in ((1, 0), (0, 1), (0, -1), (-1, 0)):
        r, c = at // m + dr, at % m + dc
        if (
            queue[0] // m <= r < n
            and 0 <= c < m
            and grid[r * m + c] != "#"
            and r * m + c not in steps
        ):
            steps[r * m + c] = steps[at] + 1
            queue.append(r * m + c)
print(steps.get(grid.index("E"), -1))
