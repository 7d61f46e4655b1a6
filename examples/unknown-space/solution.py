# en: Codetree, Escape from the Unknown. Each face has its neighbours worked out as it is searched.
# ko: 코드트리 미지의 공간 탈출. 면을 벗어나는 이동만 따로 계산하는 BFS입니다.
from __future__ import annotations

EAST, WEST, SOUTH, NORTH, TOP, FLOOR = range(6)
STEPS = [(0, 1), (0, -1), (1, 0), (-1, 0)]
# en: The side to the right of each, as seen from outside.
# ko: 바깥에서 보았을 때 각 면의 오른쪽에 있는 면입니다.
RIGHT = {SOUTH: EAST, EAST: NORTH, NORTH: WEST, WEST: SOUTH}
LEFT = {right: side for side, right in RIGHT.items()}

n, m, anomalies = map(int, input().split())
floor = [list(map(int, input().split())) for _ in range(n)]
faces = [[list(map(int, input().split())) for _ in range(m)] for _ in range(5)] + [floor]


def find(face: int, value: int) -> tuple[int, int]:
    return next((r, line.index(value)) for r, line in enumerate(faces[face]) if value in line)


# en: The top's cell above a column of a side.
# ko: 옆면의 한 열 바로 위에 있는 윗면의 칸입니다.
def rim(side: int, col: int) -> tuple[int, int]:
    return [(m - 1 - col, m - 1), (col, 0), (m - 1, col), (0, m - 1 - col)][side]


def neighbour(face: int, row: int, col: int, way: int) -> tuple[int, int, int]:
    r, c = row + STEPS[way][0], col + STEPS[way][1]
    if face == FLOOR or (0 <= r < m and 0 <= c < m):
        return face, r, c
    if face == TOP:
        return way, 0, next(i for i in range(m) if rim(way, i) == (row, col))
    if not 0 <= c < m:
        return (LEFT if c < 0 else RIGHT)[face], r, c % m
    top_row, top_col = rim(face, c)
    if r < 0:
        return TOP, top_row, top_col
    base_row, base_col = find(FLOOR, 3)
    return FLOOR, base_row + top_row + STEPS[face][0], base_col + top_col + STEPS[face][1]


def main() -> int:
    closes: dict[tuple[int, int, int], int] = {}
    for _ in range(anomalies):
        r, c, way, every = map(int, input().split())
        turn = 0
        while 0 <= r < n and 0 <= c < n and floor[r][c] == 0:
            closes[FLOOR, r, c] = min(closes.get((FLOOR, r, c), turn), turn)
            r, c, turn = r + STEPS[way][0], c + STEPS[way][1], turn + every
    queue = [(TOP, *find(TOP, 2))]
    arrival = {queue[0]: 0}
    while queue:
        here = queue.pop(0)
        turn = arrival[here] + 1
        for way in range(4):
            face, r, c = cell = neighbour(*here, way)
            if not (0 <= r < n and 0 <= c < n) or cell in arrival or closes.get(cell, turn + 1) <= turn:
                continue
            if faces[face][r][c] == 4:
                return turn
            if faces[face][r][c] == 0:
                arrival[cell] = turn
                queue.append(cell)
    return -1


print(main())
