s, p = input(), input()
count = 0
at = s.find(p)
while at >= 0:
    count += 1
    at = s.find(p, at + 1)
print(count)
