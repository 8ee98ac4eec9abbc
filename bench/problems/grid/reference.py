n, m = map(int, input().split())
cells = {(r, c): letter for r in range(n) for c, letter in enumerate(input()) if letter != "#"}
front = {at for at in cells if cells[at] == "S"}
steps = 0
while front and "E" not in [cells.pop(at) for at in front]:
    near = {at for r, c in front for at in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}
    front = {at for at in near if at in cells}
    steps += 1
print(steps if front else -1)
