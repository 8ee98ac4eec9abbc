for _ in range(int(input())):
    input()
    a = sorted(map(int, input().split()))
    print(a[-1] - a[0])
