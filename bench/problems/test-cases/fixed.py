for _ in range(int(input())):
    low = 1000
    input()
    a = list(map(int, input().split()))
    for x in a:
        low = min(low, x)
    print(max(a) - low)
