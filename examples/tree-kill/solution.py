# en: Codetree, Tree Clearing. The spray keeps the last year in which it holds.
# ko: 코드트리 나무박멸. 제초제는 남아 있는 마지막 해로 적습니다.
from __future__ import annotations

WALL = -1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def beside(n: int, row: int, col: int) -> list[tuple[int, int]]:
    return [(row + dr, col + dc) for dr, dc in SIDES if 0 <= row + dr < n and 0 <= col + dc < n]


def sprayed(trees: list[list[int]], row: int, col: int, reach: int) -> list[tuple[int, int]]:
    n = len(trees)
    cells = [(row, col)]
    for dr, dc in DIAGONALS:
        for distance in range(1, reach + 1):
            r, c = row + dr * distance, col + dc * distance
            if not (0 <= r < n and 0 <= c < n) or trees[r][c] == WALL:
                break
            cells.append((r, c))
            if trees[r][c] == 0:
                break
    return cells


def wooded(trees: list[list[int]]) -> list[tuple[int, int]]:
    return [(r, c) for r, line in enumerate(trees) for c, held in enumerate(line) if held > 0]


def main() -> None:
    n, years, reach, lasts = map(int, input().split())
    trees = [list(map(int, input().split())) for _ in range(n)]
    until = [[0] * n for _ in range(n)]
    total = 0
    for year in range(1, years + 1):
        for row, col in wooded(trees):
            trees[row][col] += sum(trees[r][c] > 0 for r, c in beside(n, row, col))
        before = [line[:] for line in trees]
        for row, col in wooded(before):
            free = [(r, c) for r, c in beside(n, row, col) if before[r][c] == 0 and until[r][c] < year]
            for r, c in free:
                trees[r][c] += before[row][col] // len(free)
        most = 0
        best: list[tuple[int, int]] = []
        for row, col in wooded(trees):
            cells = sprayed(trees, row, col, reach)
            killed = sum(trees[r][c] for r, c in cells)
            if killed > most:
                most, best = killed, cells
        for r, c in best:
            trees[r][c] = 0
            until[r][c] = year + lasts
        total += most
    print(total)


main()
