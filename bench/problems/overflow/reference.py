rows = [input().split() for _ in range(int(input()))]
print(sum(int(price) * int(count) for price, count in rows))
