# en: Baekjoon 17143, Fishing King. A shark's move costs the same at any speed.
# ko: 백준 17143번 낚시왕. 속력이 얼마든 상어 한 마리의 이동 비용은 같습니다.
from __future__ import annotations

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4
OPPOSITE = {UP: DOWN, DOWN: UP, RIGHT: LEFT, LEFT: RIGHT}

# en: Maps (row, column) to (speed, direction, size).
# ko: (행, 열)마다 (속력, 방향, 크기)를 저장합니다.
Board = dict[tuple[int, int], tuple[int, int, int]]


# en: Whole laps change nothing. What overshoots an edge is folded back, and the shark turns.
# ko: 왕복 한 바퀴는 제자리입니다. 벽을 넘은 만큼 되돌아오고 방향을 바꿉니다.
def swim(place: int, length: int, speed: int, direction: int) -> tuple[int, int]:
    lap = 2 * (length - 1)
    steps = speed % lap
    place += steps if direction in (DOWN, RIGHT) else -steps
    while place < 0 or place >= length:
        place = -place if place < 0 else lap - place
        direction = OPPOSITE[direction]
    return place, direction


# en: Sharks land on a fresh board, so none meets one that has yet to move.
# ko: 새 격자에 옮겨 담으므로 아직 움직이지 않은 상어와 만나는 일이 없습니다.
def move_sharks(board: Board, rows: int, cols: int) -> Board:
    moved: Board = {}
    for (row, col), (speed, direction, size) in board.items():
        if direction in (UP, DOWN):
            row, direction = swim(row, rows, speed, direction)
        else:
            col, direction = swim(col, cols, speed, direction)
        if (row, col) not in moved or size > moved[row, col][2]:
            moved[row, col] = (speed, direction, size)
    return moved


def main() -> None:
    rows, cols, m = map(int, input().split())
    board: Board = {}
    for _ in range(m):
        row, col, speed, direction, size = map(int, input().split())
        board[row - 1, col - 1] = (speed, direction, size)

    total = 0
    for col in range(cols):
        for row in range(rows):
            if (row, col) in board:
                total += board.pop((row, col))[2]
                break
        board = move_sharks(board, rows, cols)
    print(total)


main()
