# en: Baekjoon 21611, Wizard Shark and Blizzard. The spiral is read into a line, and each phase builds a new one.
# ko: 백준 21611번 마법사 상어와 블리자드. 나선을 한 줄로 펴고, 단계마다 새 줄을 만듭니다.
from __future__ import annotations

# en: Up, down, left, right: the input's directions minus 1.
# ko: 상, 하, 좌, 우 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
CAST_STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
SPIRAL_STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


# en: The legs are 1, 1, 2, 2, 3, 3 ... cells long, until one leaves the board on the left.
# ko: 1, 1, 2, 2, 3, 3, ...칸씩 가다가 왼쪽으로 격자를 벗어나면 끝납니다.
def spiral(n: int) -> list[tuple[int, int]]:
    cells: list[tuple[int, int]] = []
    row = col = n // 2
    leg = 0
    while True:
        down, right = SPIRAL_STEPS[leg % 4]
        for _ in range(leg // 2 + 1):
            row, col = row + down, col + right
            if col < 0:
                return cells
            cells.append((row, col))
        leg += 1


# en: Each run as [length, kind]. Empty cells are passed over, which closes the line up.
# ko: 그룹마다 [개수, 번호]를 만듭니다. 빈칸을 건너뛰므로 구슬을 당긴 것과 같습니다.
def find_runs(marbles: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    last = None
    for kind in marbles:
        if kind == last:
            runs[-1][0] += 1
        elif kind != 0:
            runs.append([1, kind])
            last = kind
    return runs


# en: All the runs are found before any goes, so they explode at once. Returns those that stay, and the points.
# ko: 그룹을 모두 찾은 다음에 지우므로 동시에 폭발합니다. 남은 그룹과 얻은 점수를 돌려줍니다.
def explode(marbles: list[int]) -> tuple[list[list[int]], int]:
    points = 0
    runs = find_runs(marbles)
    while any(length >= 4 for length, _ in runs):
        marbles = []
        for length, kind in runs:
            if length >= 4:
                points += length * kind
            else:
                marbles += [kind] * length
        runs = find_runs(marbles)
    return runs, points


def main() -> None:
    n, casts = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    cells = spiral(n)
    place = {cell: i for i, cell in enumerate(cells)}
    marbles = [board[row][col] for row, col in cells]
    score = 0
    for _ in range(casts):
        direction, distance = map(int, input().split())
        down, right = CAST_STEPS[direction - 1]
        for k in range(1, distance + 1):
            hit = place[n // 2 + down * k, n // 2 + right * k]
            if hit < len(marbles):
                marbles[hit] = 0
        runs, points = explode(marbles)
        score += points
        marbles = [marble for run in runs for marble in run]
        marbles = marbles[: len(cells)]
    print(score)


main()
