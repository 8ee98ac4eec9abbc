stack, size = [0] * 10_000, 0
for _ in range(int(input())):
    command = input().split()
    if command[0] == "push":
        stack[size] = int(command[1])
        size += 1
    elif size == 0:
        print(-1)
    else:
        size -= 1
        print(stack[size])
print(size)
