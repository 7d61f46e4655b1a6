# en: Baekjoon 20056, Wizard Shark and Fireballs. Only the cells that hold a fireball are kept.
# ko: 백준 20056번 마법사 상어와 파이어볼. 파이어볼이 있는 칸만 저장합니다.
from __future__ import annotations

import gc

# en: Clockwise from up, as the input numbers them.
# ko: 입력의 방향 번호대로 위쪽부터 시계 방향 순서입니다.
STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

# en: A fireball is (mass, speed, direction).
# ko: 파이어볼은 (질량, 속력, 방향)으로 나타냅니다.
Fireball = tuple[int, int, int]
Board = dict[tuple[int, int], list[Fireball]]


# en: Fireballs land on a fresh board, so none moves twice.
# ko: 새 격자에 옮겨 담으므로 같은 파이어볼이 두 번 움직이지 않습니다.
def move_all(board: Board, n: int) -> Board:
    moved: Board = {}
    for (row, col), balls in board.items():
        for ball in balls:
            _, speed, direction = ball
            down, right = STEPS[direction]
            cell = ((row + down * speed) % n, (col + right * speed) % n)
            moved.setdefault(cell, []).append(ball)
    return moved


def split(balls: list[Fireball]) -> list[Fireball]:
    masses, speeds, directions = zip(*balls)
    mass = sum(masses) // 5
    speed = sum(speeds) // len(balls)
    if mass == 0:
        return []
    # en: Look at each direction: the parity of their sum does not tell whether all are alike.
    # ko: 방향을 하나씩 봅니다. 방향의 합으로는 홀짝이 모두 같은지 알 수 없습니다.
    alike = len({direction % 2 for direction in directions}) == 1
    return [(mass, speed, way) for way in ((0, 2, 4, 6) if alike else (1, 3, 5, 7))]


def main() -> None:
    # en: Millions of short-lived lists would keep the cycle collector busy, and none is in a cycle.
    # ko: 순환 참조가 없으므로 GC를 끕니다. 잠깐 쓰는 리스트가 수백만 개라 켜 두면 느립니다.
    gc.disable()
    n, m, rounds = map(int, input().split())
    board: Board = {}
    for _ in range(m):
        row, col, mass, speed, direction = map(int, input().split())
        board[row - 1, col - 1] = [(mass, speed, direction)]

    for _ in range(rounds):
        board = move_all(board, n)
        for cell, balls in board.items():
            if len(balls) > 1:
                board[cell] = split(balls)
    print(sum(mass for balls in board.values() for mass, _, _ in balls))


main()
