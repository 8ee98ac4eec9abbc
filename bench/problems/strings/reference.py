s, p = input(), input()
print(sum(s[i : i + len(p)] == p for i in range(len(s))))
