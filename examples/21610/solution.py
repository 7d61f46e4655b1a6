# en: Baekjoon 21610, Wizard Shark and Rain Dance. Each phase has a loop of its own.
# ko: 백준 21610번 마법사 상어와 비바라기. 단계마다 반복문을 따로 둡니다.
from __future__ import annotations

# en: Clockwise from left: the input's directions minus 1.
# ko: 왼쪽부터 시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
STEPS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]


# en: The board does not wrap for the diagonals.
# ko: 대각선을 볼 때는 격자가 이어져 있지 않습니다.
def wet_diagonals(water: list[list[int]], row: int, col: int) -> int:
    n = len(water)
    wet = 0
    for r in row - 1, row + 1:
        for c in col - 1, col + 1:
            if 0 <= r < n and 0 <= c < n and water[r][c] > 0:
                wet += 1
    return wet


# en: The rained cells are a set: looking each cell up in a list would be too slow.
# ko: 비가 온 칸은 set에 담습니다. 리스트에서 찾으면 시간 초과가 납니다.
def form_clouds(water: list[list[int]], rained: set[tuple[int, int]]) -> list[tuple[int, int]]:
    clouds = []
    for row, amounts in enumerate(water):
        for col, amount in enumerate(amounts):
            if amount >= 2 and (row, col) not in rained:
                amounts[col] -= 2
                clouds.append((row, col))
    return clouds


def main() -> None:
    n, moves = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
    for _ in range(moves):
        direction, distance = map(int, input().split())
        down, right = STEPS[direction - 1]
        clouds = [((row + down * distance) % n, (col + right * distance) % n) for row, col in clouds]
        for row, col in clouds:
            water[row][col] += 1
        # en: Only now that all the rain has fallen are the diagonals counted.
        # ko: 비가 모두 내린 다음에 대각선을 셉니다.
        for row, col in clouds:
            water[row][col] += wet_diagonals(water, row, col)
        clouds = form_clouds(water, set(clouds))
    print(sum(map(sum, water)))


main()
