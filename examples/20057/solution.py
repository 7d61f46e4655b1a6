# en: Baekjoon 20057, Wizard Shark and Tornado. One table of shares serves all four directions.
# ko: 백준 20057번 마법사 상어와 토네이도. 비율 표 하나로 네 방향을 모두 처리합니다.
from __future__ import annotations

# en: Left, down, right, up: the order of the spiral's legs.
# ko: 좌, 하, 우, 상. 토네이도가 도는 순서입니다.
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]

# en: (ahead, aside, percent), seen from the entered cell and facing the way of the move.
# ko: (앞으로, 옆으로, 비율). 들어간 칸에서 진행 방향을 보고 섰을 때의 위치입니다.
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7)]
SHARES += [(0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]


# en: The shares as (rows, columns, percent), turned once for each direction.
# ko: 비율 표를 방향마다 미리 돌려서 (행, 열, 비율)로 만들어 둡니다.
TURNED = {
    (down, right): [
        (ahead * down + aside * right, ahead * right - aside * down, percent)
        for ahead, aside, percent in SHARES
    ]
    for down, right in STEPS
}


# en: Returns the sand that is lost.
# ko: 격자 밖으로 나간 양을 돌려줍니다.
def scatter(sand: list[list[int]], row: int, col: int, down: int, right: int) -> int:
    n = len(sand)
    lifted = sand[row][col]
    sand[row][col] = 0
    # en: The remainder is what the rounded shares leave, and not 55%.
    # ko: α는 55%가 아니라, 버림한 아홉 몫을 빼고 남은 양입니다.
    rest = lifted
    lost = 0
    for rows, cols, percent in TURNED[down, right]:
        amount = lifted * percent // 100
        to_row, to_col = row + rows, col + cols
        if 0 <= to_row < n and 0 <= to_col < n:
            sand[to_row][to_col] += amount
        else:
            lost += amount
        rest -= amount
    if 0 <= row + down < n and 0 <= col + right < n:
        sand[row + down][col + right] += rest
        return lost
    return lost + rest


def main() -> None:
    n = int(input())
    sand = [list(map(int, input().split())) for _ in range(n)]

    # en: The legs are 1, 1, 2, 2, 3, 3, ... long. The last one is cut short at the corner.
    # ko: 직진 길이는 1, 1, 2, 2, 3, 3, ...입니다. 마지막 직진은 왼쪽 위 칸에서 멈춥니다.
    row = col = n // 2
    total = 0
    for leg in range(2 * n - 1):
        down, right = STEPS[leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            row += down
            col += right
            total += scatter(sand, row, col, down, right)
    print(total)


main()
