import heapq

n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
heap, cost = [(0, 1)], {}
while heap:
    so_far, at = heapq.heappop(heap)
    if at not in cost:
        cost[at] = so_far
        for u, v, w in edges:
            if u == at:
                heapq.heappush(heap, (so_far + w, v))
print(cost.get(n, -1))
