# en: Baekjoon 19236, Teenage Shark. Every choice is tried, each on its own copy of the state.
# ko: 백준 19236번 청소년 상어. 상태를 복사해 가며 모든 선택을 해 봅니다.
from __future__ import annotations

SIDE = 4
EMPTY = 0

# en: Anticlockwise from up: the input's directions minus 1.
# ko: 위쪽부터 반시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def inside(row: int, col: int) -> bool:
    return 0 <= row < SIDE and 0 <= col < SIDE


# en: Directions are kept by number, so they follow the fish in a swap.
# ko: 방향을 물고기 번호로 저장하므로 자리를 바꿔도 방향이 따라갑니다.
def move_fish(
    board: list[list[int]], facing: dict[int, int], fish: int, shark: tuple[int, int]
) -> None:
    row, col = next(
        (r, c) for r in range(SIDE) for c in range(SIDE) if board[r][c] == fish
    )
    # en: This ends, since even a corner has three neighbours.
    # ko: 구석 칸에도 이웃이 셋 있으므로 반드시 끝납니다.
    while True:
        dr, dc = STEPS[facing[fish]]
        r, c = row + dr, col + dc
        if inside(r, c) and (r, c) != shark:
            break
        facing[fish] = (facing[fish] + 1) % len(STEPS)
    board[row][col], board[r][c] = board[r][c], fish


# en: The greatest total from eating the fish at (row, col) onwards.
# ko: (row, col)의 물고기부터 먹을 때 얻는 합의 최댓값입니다.
def hunt(board: list[list[int]], facing: dict[int, int], row: int, col: int) -> int:
    board = [line[:] for line in board]
    facing = dict(facing)
    eaten = board[row][col]
    board[row][col] = EMPTY
    dr, dc = STEPS[facing.pop(eaten)]
    for fish in sorted(facing):
        move_fish(board, facing, fish, (row, col))

    best = 0
    r, c = row + dr, col + dc
    while inside(r, c):
        # en: The shark passes over an empty cell.
        # ko: 빈칸은 멈추지 않고 지나갑니다.
        if board[r][c] != EMPTY:
            best = max(best, hunt(board, facing, r, c))
        r, c = r + dr, c + dc
    return eaten + best


def main() -> None:
    board = []
    facing = {}
    for _ in range(SIDE):
        numbers = list(map(int, input().split()))
        board.append(numbers[::2])
        for fish, direction in zip(numbers[::2], numbers[1::2]):
            facing[fish] = direction - 1
    print(hunt(board, facing, 0, 0))


main()
