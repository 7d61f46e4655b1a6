# en: SWEA 4193, Swimming Final.
# ko: SWEA 4193번 수영대회 결승전.
from __future__ import annotations

# en: Turn this on for sangeo diff, and off before you submit.
# ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
DEBUG_PRINT = False


# en: This prints to standard output, because SWEA refuses the module for standard error.
# ko: SWEA에서는 표준 에러에 필요한 모듈을 쓸 수 없어서 표준 출력으로 찍습니다.
def debug(arrival: list[list[int]]) -> None:
    if DEBUG_PRINT:
        print("arrival", *arrival, sep="\n")


# en: In sea, 0 is water, 1 an island and 2 a whirlpool. Rows and columns count from 0.
# ko: sea의 0은 바다, 1은 섬, 2는 소용돌이입니다. 행과 열은 0부터 셉니다.
def solve(sea: list[list[int]], start: list[int], goal: list[int]) -> int:
    # en: The second at which each cell is first reached, or -1.
    # ko: 각 칸에 처음 도착하는 시각입니다. 아직 닿지 않았으면 -1입니다.
    arrival = [[-1] * len(sea) for _ in sea]
    arrival[start[0]][start[1]] = 0
    # en: TODO: search, and fill in arrival.
    # ko: TODO: 탐색을 작성해서 arrival을 채우세요.
    debug(arrival)
    return arrival[goal[0]][goal[1]]


def read_numbers() -> list[int]:
    return [int(word) for word in input().split()]


for number in range(1, int(input()) + 1):
    grid = [read_numbers() for _ in range(int(input()))]
    print(f"#{number} {solve(grid, read_numbers(), read_numbers())}")
