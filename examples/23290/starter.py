# en: Baekjoon 23290, Wizard Shark and Cloning.
# ko: 백준 23290번 마법사 상어와 복제.
from __future__ import annotations

import sys

# en: Turn this on for sangeo diff, and off before you submit.
# ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
DEBUG_PRINT = False

SIDE = 4


class Sea:
    def __init__(self) -> None:
        # en: fish[row][col][direction] is a count. All count from 0: clockwise from left.
        # ko: fish[행][열][방향]은 마릿수입니다. 모두 0부터 세고, 방향은 왼쪽부터 시계 방향입니다.
        self.fish = [[[0] * 8 for _ in range(SIDE)] for _ in range(SIDE)]
        # en: For how many more rounds each cell has scent.
        # ko: 각 칸의 냄새가 앞으로 몇 번의 연습 동안 남는지입니다.
        self.scent = [[0] * SIDE for _ in range(SIDE)]
        self.shark = (0, 0)


def debug(sea: Sea, done: int) -> None:
    if not DEBUG_PRINT:
        return
    print(f"fish after {done}", *sea.fish, "shark and scent", sep="\n", file=sys.stderr)
    for row, scents in enumerate(sea.scent):
        cells = [
            (int((row, col) == sea.shark), left) for col, left in enumerate(scents)
        ]
        print(*cells, file=sys.stderr)


def solve(sea: Sea, rounds: int) -> int:
    debug(sea, 0)
    # en: TODO: simulate, and call debug(sea, done) at the end of each round.
    # ko: TODO: 시뮬레이션을 작성하고, 연습이 끝날 때마다 debug(sea, done)을 호출하세요.
    return 0


def main() -> None:
    m, rounds = map(int, input().split())
    sea = Sea()
    for _ in range(m):
        row, col, direction = map(int, input().split())
        sea.fish[row - 1][col - 1][direction - 1] += 1
    row, col = map(int, input().split())
    sea.shark = (row - 1, col - 1)
    print(solve(sea, rounds))


main()
