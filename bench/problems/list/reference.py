input()
a = list(map(int, input().split()))
cuts = [0] + [i for i in range(1, len(a)) if a[i - 1] >= a[i]] + [len(a)]
print(max(end - start for start, end in zip(cuts, cuts[1:])))
