# en: Codetree, Hide and Seek. The seeker's whole round trip is listed first.
# ko: 코드트리 술래잡기. 술래의 왕복 경로를 먼저 만들어 둡니다.
from __future__ import annotations

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def round_trip(n: int) -> list[tuple[int, int]]:
    row = col = n // 2
    route = [(row, col)]
    for leg in range(2 * n - 1):
        dr, dc = STEPS[leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            row, col = row + dr, col + dc
            route.append((row, col))
    # en: The way back leaves out both ends.
    # ko: 돌아오는 길에는 양 끝을 넣지 않습니다.
    return route + route[-2:0:-1]


def flee(runner: list[int], n: int, seeker: tuple[int, int]) -> None:
    row, col, way = runner
    if abs(row - seeker[0]) + abs(col - seeker[1]) > 3:
        return
    if not (0 <= row + STEPS[way][0] < n and 0 <= col + STEPS[way][1] < n):
        way = runner[2] = (way + 2) % 4
    target = (row + STEPS[way][0], col + STEPS[way][1])
    if target != seeker:
        runner[0], runner[1] = target


def main() -> None:
    n, m, h, k = map(int, input().split())
    runners = []
    for _ in range(m):
        row, col, way = map(int, input().split())
        runners.append([row - 1, col - 1, way])
    trees = set()
    for _ in range(h):
        row, col = map(int, input().split())
        trees.add((row - 1, col - 1))
    route = round_trip(n)
    score = 0
    for turn in range(1, k + 1):
        for runner in runners:
            flee(runner, n, route[(turn - 1) % len(route)])
        row, col = route[turn % len(route)]
        next_row, next_col = route[(turn + 1) % len(route)]
        sight = {(row + (next_row - row) * i, col + (next_col - col) * i) for i in range(3)} - trees
        left = [runner for runner in runners if (runner[0], runner[1]) not in sight]
        score += turn * (len(runners) - len(left))
        runners = left
    print(score)


main()
