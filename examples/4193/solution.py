# en: SWEA 4193, Swimming Final. Breadth-first search over 3 * N * N states.
# ko: SWEA 4193번 수영대회 결승전. 3 * N * N개의 상태를 BFS로 탐색합니다.
from __future__ import annotations

from collections import deque

ISLAND = 1
WHIRLPOOL = 2

# en: Whirlpools rest at seconds 2, 5, 8 and so on.
# ko: 소용돌이는 2초, 5초, 8초처럼 3초마다 한 번 잠잠해집니다.
PERIOD = 3
RESTING = 2

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# en: What counts is the second at which the swimmer leaves, not the one of arrival.
# ko: 소용돌이는 도착하는 시각이 아니라 출발하는 시각으로 판단합니다.
def can_enter(sea: list[list[int]], row: int, col: int, leaving: int) -> bool:
    if not (0 <= row < len(sea) and 0 <= col < len(sea)):
        return False
    if sea[row][col] == WHIRLPOOL:
        return leaving % PERIOD == RESTING
    return sea[row][col] != ISLAND


def earliest_arrival(sea: list[list[int]], start: list[int], goal: list[int]) -> int:
    # en: The sea repeats every 3 seconds, so a state is a cell and the second mod 3.
    # ko: 소용돌이의 주기가 3초이므로 (칸, 시각 % 3)이 하나의 상태입니다.
    seen: set[tuple[int, int, int]] = set()
    pending: deque[tuple[int, int, int]] = deque()

    # en: Mark a state as it enters the queue, or the queue fills with duplicates.
    # ko: 큐에 넣을 때 방문 표시를 해야 같은 상태가 큐에 쌓이지 않습니다.
    def reach(row: int, col: int, second: int) -> None:
        state = (row, col, second % PERIOD)
        if state not in seen:
            seen.add(state)
            pending.append((row, col, second))

    reach(start[0], start[1], 0)
    while pending:
        row, col, second = pending.popleft()
        if [row, col] == goal:
            return second
        # en: Waiting is a move of one second like any other, on a whirlpool too.
        # ko: 기다리기도 1초짜리 이동입니다. 소용돌이 위에서도 기다릴 수 있습니다.
        reach(row, col, second + 1)
        for row_step, col_step in STEPS:
            if can_enter(sea, row + row_step, col + col_step, second):
                reach(row + row_step, col + col_step, second + 1)
    return -1


def read_numbers() -> list[int]:
    return [int(word) for word in input().split()]


def main() -> None:
    for number in range(1, int(input()) + 1):
        sea = [read_numbers() for _ in range(int(input()))]
        start = read_numbers()
        goal = read_numbers()
        print(f"#{number} {earliest_arrival(sea, start, goal)}")


main()
