# Wrong: it never returns to a cell, though a later arrival may have more hammers left.
from collections import deque

n, m, k = map(int, input().split())
maze = [input() for _ in range(n)]
start = divmod("".join(maze).index("S"), m)
seen = {start}
queue = deque([(*start, k, 0)])
answer = -1
while queue:
    r, c, left, moves = queue.popleft()
    if maze[r][c] == "E":
        answer = moves
        break
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and (nr, nc) not in seen:
            cost = maze[nr][nc] == "#"
            if left >= cost:
                seen.add((nr, nc))
                queue.append((nr, nc, left - cost, moves + 1))
print(answer)
