# A case that starts on the goal ends the loop over the cases.
from collections import deque

for tc in range(1, int(input()) + 1):
    n = int(input())
    sea = [list(map(int, input().split())) for _ in range(n)]
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    if start == goal:
        print(f"#{tc} 0")
        break
    answer = -1
    queue = deque([(start[0], start[1], 0)])
    seen = {(start[0], start[1], 0)}
    while queue:
        r, c, t = queue.popleft()
        if (r, c) == goal:
            answer = t
            break
        for nr, nc in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= nr < n and 0 <= nc < n) or sea[nr][nc] == 1:
                continue
            if (nr, nc) != (r, c) and sea[nr][nc] == 2 and t % 3 != 2:
                continue
            if (nr, nc, (t + 1) % 3) not in seen:
                seen.add((nr, nc, (t + 1) % 3))
                queue.append((nr, nc, t + 1))
    print(f"#{tc} {answer}")
