# A cell is marked when it leaves the queue, so the queue fills with duplicates.
from collections import deque


def bfs(n, sea, start, goal):
    visited = [False] * (n * n)
    q = deque([start])
    t = 0
    while q:
        for _ in range(len(q)):
            cur = q.popleft()
            if cur == goal:
                return t
            visited[cur] = True
            x, y = divmod(cur, n)
            stay = False
            for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                nxt = nx * n + ny
                if not (0 <= nx < n and 0 <= ny < n) or visited[nxt] or sea[nxt] == 1:
                    continue
                if sea[nxt] == 2 and t % 3 != 2:
                    stay = True
                else:
                    q.append(nxt)
            if stay:
                q.append(cur)
        t += 1
    return -1


for tc in range(1, int(input()) + 1):
    n = int(input())
    sea = [int(v) for _ in range(n) for v in input().split()]
    a, b = map(int, input().split())
    c, d = map(int, input().split())
    print(f"#{tc} {bfs(n, sea, a * n + b, c * n + d)}")
