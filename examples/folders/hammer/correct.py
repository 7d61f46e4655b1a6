from __future__ import annotations

from collections import deque


def fewest_moves(maze: list[str], hammers: int) -> int:
    row = next(r for r, line in enumerate(maze) if "S" in line)
    start = (row, maze[row].index("S"), hammers)
    moves = {start: 0}
    queue = deque([start])
    while queue:
        r, c, left = here = queue.popleft()
        if maze[r][c] == "E":
            return moves[here]
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]):
                there = (nr, nc, left - (maze[nr][nc] == "#"))
                if there[2] >= 0 and there not in moves:
                    moves[there] = moves[here] + 1
                    queue.append(there)
    return -1


n, _, k = map(int, input().split())
print(fewest_moves([input() for _ in range(n)], k))
