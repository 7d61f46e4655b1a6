# Nested lists of counts.
from itertools import product

fish_d = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
shark_d = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def empty():
    return [[[0] * 8 for _ in range(4)] for _ in range(4)]


def move_fish():
    new = empty()
    for x, y, d in product(range(4), range(4), range(8)):
        if board[x][y][d] == 0:
            continue
        for i in range(8):
            nd = (d - i) % 8
            nx, ny = x + fish_d[nd][0], y + fish_d[nd][1]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark and not smell[nx][ny]:
                new[nx][ny][nd] += board[x][y][d]
                break
        else:
            new[x][y][d] += board[x][y][d]
    return new


def find_path():
    best, best_path = -1, []
    for moves in product(shark_d, repeat=3):
        x, y = shark
        path = []
        for dx, dy in moves:
            x, y = x + dx, y + dy
            if 0 <= x < 4 and 0 <= y < 4:
                path.append((x, y))
        if len(path) < 3:
            continue
        eat = sum(sum(board[x][y]) for x, y in set(path))
        if eat > best:
            best, best_path = eat, path
    return best_path


M, S = map(int, input().split())
board = empty()
for _ in range(M):
    x, y, d = map(int, input().split())
    board[x - 1][y - 1][d - 1] += 1
shark = tuple(int(v) - 1 for v in input().split())
smell = [[0] * 4 for _ in range(4)]

for _ in range(S):
    # 복제 마법
    clone = [[cell[:] for cell in row] for row in board]
    board = move_fish()
    # 상어 이동
    for x, y in find_path():
        shark = (x, y)
        if any(board[x][y]):
            board[x][y] = [0] * 8
            smell[x][y] = 3
    # 냄새 감소, 복제 완료
    for x, y in product(range(4), repeat=2):
        smell[x][y] = max(smell[x][y] - 1, 0)
        for d in range(8):
            board[x][y][d] += clone[x][y][d]

print(sum(sum(cell) for row in board for cell in row))
