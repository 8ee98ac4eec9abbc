# The fault: it skips matches that overlap.
s, p = input(), input()
count = 0
at = s.find(p)
while at >= 0:
    count += 1
    at = s.find(p, at + len(p))
print(count)
