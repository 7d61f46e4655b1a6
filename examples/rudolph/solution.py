# en: Codetree, Rudolph's Revolt. Both kinds of crash share one function.
# ko: 코드트리 루돌프의 반란. 두 가지 충돌을 함수 하나로 처리합니다.
from __future__ import annotations

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

n, turns, count, rudolph_power, santa_power = map(int, input().split())
rudolph = list(map(int, input().split()))
# en: Only the Santas who are still in, by number.
# ko: 탈락하지 않은 산타만 번호로 찾습니다.
santas: dict[int, tuple[int, int]] = {}
for _ in range(count):
    number, start_row, start_col = map(int, input().split())
    santas[number] = (start_row, start_col)
scores = [0] * (count + 1)
wakes = [0] * (count + 1)


def distance(cell: tuple[int, int]) -> int:
    return (cell[0] - rudolph[0]) ** 2 + (cell[1] - rudolph[1]) ** 2


def crash(santa: int, dr: int, dc: int, power: int, turn: int) -> None:
    scores[santa] += power
    wakes[santa] = turn + 2
    row, col = rudolph[0] + dr * power, rudolph[1] + dc * power
    while 1 <= row <= n and 1 <= col <= n:
        bumped = [other for other, cell in santas.items() if cell == (row, col)]
        santas[santa] = (row, col)
        if not bumped:
            return
        santa, row, col = bumped[0], row + dr, col + dc
    del santas[santa]


def charge(turn: int) -> None:
    target = min(santas, key=lambda s: (distance(santas[s]), -santas[s][0], -santas[s][1]))
    row, col = santas[target]
    dr, dc = (row > rudolph[0]) - (row < rudolph[0]), (col > rudolph[1]) - (col < rudolph[1])
    rudolph[0] += dr
    rudolph[1] += dc
    if distance(santas[target]) == 0:
        crash(target, dr, dc, rudolph_power, turn)


def approach(santa: int, turn: int) -> None:
    row, col = best = santas[santa]
    for dr, dc in STEPS:
        cell = (row + dr, col + dc)
        if distance(cell) < distance(best) and cell not in santas.values():
            best = cell
    santas[santa] = best
    if distance(best) == 0:
        crash(santa, row - best[0], col - best[1], santa_power, turn)


def main() -> None:
    for turn in range(1, turns + 1):
        if not santas:
            break
        charge(turn)
        for santa in range(1, count + 1):
            if santa in santas and turn >= wakes[santa]:
                approach(santa, turn)
        for santa in santas:
            scores[santa] += 1
    print(*scores[1:])


main()
