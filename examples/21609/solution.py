# en: Baekjoon 21609, Shark Middle School. A round searches each group once.
# ko: 백준 21609번 상어 중학교. 한 라운드에 그룹마다 탐색을 한 번만 합니다.
from __future__ import annotations

EMPTY, BLACK, RAINBOW = -2, -1, 0
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# en: Each search has its own set, so a rainbow can be in groups of several colours.
# ko: 탐색마다 set을 따로 쓰므로 무지개 블록이 여러 색의 그룹에 들어갈 수 있습니다.
def group_of(board: list[list[int]], row: int, col: int) -> set[tuple[int, int]]:
    n = len(board)
    colour = board[row][col]
    group = {(row, col)}
    stack = [(row, col)]
    while stack:
        row, col = stack.pop()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if not (0 <= r < n and 0 <= c < n):
                continue
            if board[r][c] in (colour, RAINBOW) and (r, c) not in group:
                group.add((r, c))
                stack.append((r, c))
    return group


# en: Searches start in reading order, so each starts from its group's anchor.
# ko: 행, 열 순서로 탐색을 시작하므로 시작 칸이 곧 기준 블록입니다.
def find_groups(
    board: list[list[int]],
) -> dict[tuple[int, int, int, int], set[tuple[int, int]]]:
    groups = {}
    seen: set[tuple[int, int]] = set()
    for row, line in enumerate(board):
        for col, block in enumerate(line):
            if block > RAINBOW and (row, col) not in seen:
                group = group_of(board, row, col)
                seen |= group
                rainbows = sum(board[r][c] == RAINBOW for r, c in group)
                if len(group) >= 2:
                    groups[len(group), rainbows, row, col] = group
    return groups


def fall(board: list[list[int]]) -> None:
    n = len(board)
    for col in range(n):
        # en: The row where the next block comes to rest.
        # ko: 다음 블록이 놓일 행입니다.
        rest = n - 1
        for row in reversed(range(n)):
            block = board[row][col]
            if block == BLACK:
                rest = row - 1
            elif block != EMPTY:
                board[row][col] = EMPTY
                board[rest][col] = block
                rest -= 1


# en: Anticlockwise: the last column becomes the first row.
# ko: 반시계 방향입니다. 마지막 열이 첫 행이 됩니다.
def turned(board: list[list[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*board)][::-1]


def main() -> None:
    n, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    score = 0
    while True:
        groups = find_groups(board)
        if not groups:
            break
        best = groups[max(groups)]
        for row, col in best:
            board[row][col] = EMPTY
        score += len(best) ** 2
        fall(board)
        board = turned(board)
        fall(board)
    print(score)


main()
