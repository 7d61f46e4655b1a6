# en: Baekjoon 16236, Baby Shark. One breadth-first search finds each meal.
# ko: 백준 16236번 아기 상어. 먹이 하나마다 BFS를 한 번 돌립니다.
from __future__ import annotations

from collections import deque

SHARK = 9
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# en: All the food within reach, as (distance, row, column): the least of these is the next meal.
# ko: 갈 수 있는 먹이를 모두 (거리, 행, 열)로 모읍니다. 그중 최솟값이 다음 먹이입니다.
def find_food(
    board: list[list[int]], shark: tuple[int, int], size: int
) -> list[tuple[int, int, int]]:
    n = len(board)
    distance = {shark: 0}
    queue = deque([shark])
    food = []
    while queue:
        row, col = queue.popleft()
        if 0 < board[row][col] < size:
            food.append((distance[row, col], row, col))
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if not (0 <= r < n and 0 <= c < n):
                continue
            # en: A fish of the shark's size is no food, but can be crossed.
            # ko: 크기가 같은 물고기는 먹지 못하지만 지나갈 수는 있습니다.
            if (r, c) not in distance and board[r][c] <= size:
                distance[r, c] = distance[row, col] + 1
                queue.append((r, c))
    return food


def main() -> None:
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    row, col = next((r, c) for r in range(n) for c in range(n) if board[r][c] == SHARK)
    # en: The 9 only marks the start: that cell is empty.
    # ko: 9는 출발 위치 표시일 뿐이므로 빈칸으로 바꿉니다.
    board[row][col] = 0

    size, meals, seconds = 2, 0, 0
    while True:
        food = find_food(board, (row, col), size)
        if not food:
            break
        walk, row, col = min(food)
        seconds += walk
        meals += 1
        board[row][col] = 0
        if meals == size:
            size += 1
            meals = 0
    print(seconds)


main()
