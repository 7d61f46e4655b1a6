# en: Baekjoon 19237, Adult Shark.
# ko: 백준 19237번 어른 상어.
from __future__ import annotations

import sys

# en: Turn this on for sangeo diff, and off before you submit.
# ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
DEBUG_PRINT = False


def read_numbers() -> list[int]:
    return [int(word) for word in input().split()]


n, m, k = read_numbers()

# en: Rows and columns count from 0. A cell holds a shark's number, or 0.
# ko: 행과 열은 0부터 셉니다. 각 칸의 값은 상어 번호이고, 빈칸은 0입니다.
sharks = [read_numbers() for _ in range(n)]

# en: Whose scent each cell holds, and for how many more seconds.
# ko: 각 칸에 있는 냄새의 주인과 남은 시간입니다.
scent_owner = [[0] * n for _ in range(n)]
scent_left = [[0] * n for _ in range(n)]

# en: facing[shark] and preference[shark][facing]: 1 is up, 2 down, 3 left, 4 right.
# ko: facing[상어]와 preference[상어][방향]입니다. 1은 위, 2는 아래, 3은 왼쪽, 4는 오른쪽입니다.
facing = dict(enumerate(read_numbers(), start=1))
preference = {shark: {way: read_numbers() for way in (1, 2, 3, 4)} for shark in facing}


def debug(second: int) -> None:
    if DEBUG_PRINT:
        print(f"sharks at {second}", *sharks, sep="\n", file=sys.stderr)
        print(f"scent owner at {second}", *scent_owner, sep="\n", file=sys.stderr)
        print(f"scent left at {second}", *scent_left, sep="\n", file=sys.stderr)


def solve() -> int:
    debug(0)
    # en: TODO: simulate, and call debug(second) at the end of each second.
    # ko: TODO: 시뮬레이션을 작성하고, 매초가 끝날 때 debug(second)를 호출하세요.
    return 0


print(solve())
