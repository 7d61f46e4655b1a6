# A first draft of Adult Shark with one slip, which the README's report finds.
from __future__ import annotations

n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
facing = [0, *map(int, input().split())]
order = [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
dr, dc = [0, -1, 1, 0, 0], [0, 0, 0, -1, 1]
owner = [row[:] for row in board]
scent = [[k if shark else 0 for shark in row] for row in board]


def choose(shark: int, r: int, c: int) -> tuple[int, int]:
    for wanted in (0, shark):
        for d in order[shark - 1][facing[shark] - 1]:
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < n and owner[nr][nc] == wanted:
                facing[shark] = d
                return nr, nc
    return r, c


answer = -1
for second in range(1, 1001):
    moved = [[0] * n for _ in range(n)]
    for r in range(n):
        for c in range(n):
            shark = board[r][c]
            if shark:
                nr, nc = choose(shark, r, c)
                if moved[nr][nc] == 0 or shark < board[nr][nc]:
                    moved[nr][nc] = shark
    board = moved
    for r in range(n):
        for c in range(n):
            if board[r][c]:
                owner[r][c], scent[r][c] = board[r][c], k
            elif scent[r][c] > 1:
                scent[r][c] -= 1
            else:
                owner[r][c] = scent[r][c] = 0
    if max(map(max, board)) == 1:
        answer = second
        break
print(answer)
