stack = []
for _ in range(int(input())):
    word, *value = input().split()
    if word == "push":
        stack += value
    else:
        print(stack.pop() if stack else -1)
print(len(stack))
