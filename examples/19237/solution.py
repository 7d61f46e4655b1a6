# en: Baekjoon 19237, Adult Shark. At most 1000 seconds of O(M) work each.
# ko: 백준 19237번 어른 상어. 1초에 O(M)씩, 최대 1000초를 시뮬레이션합니다.
from __future__ import annotations

LAST_SECOND = 1000

# en: Up, down, left, right, numbered as in the input.
# ko: 입력과 같은 번호로 위, 아래, 왼쪽, 오른쪽입니다.
STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


class Shark:
    def __init__(self, number: int, row: int, col: int, facing: int) -> None:
        self.number = number
        self.row, self.col = row, col
        self.facing = facing
        self.preference: dict[int, list[int]] = {}


class Sea:
    def __init__(self, n: int, k: int) -> None:
        self.n, self.k = n, k
        # en: Scent keeps the last second that it blocks, so nothing has to count down.
        # ko: 냄새가 유효한 마지막 시각을 저장하면 매초 냄새를 줄일 필요가 없습니다.
        self.owner = [[0] * n for _ in range(n)]
        self.until = [[0] * n for _ in range(n)]

    # en: Whose scent the cell holds at this second, or 0 for none.
    # ko: 이 시각에 칸에 남아 있는 냄새의 주인입니다. 냄새가 없으면 0입니다.
    def owner_at(self, row: int, col: int, second: int) -> int:
        return self.owner[row][col] if second <= self.until[row][col] else 0

    # en: Moves to the most preferred neighbour with the wanted scent, if there is one.
    # ko: 냄새의 주인이 wanted인 인접 칸이 있으면 우선순위가 가장 높은 칸으로 이동합니다.
    def try_move(self, shark: Shark, wanted: int, second: int) -> bool:
        for direction in shark.preference[shark.facing]:
            row_step, col_step = STEPS[direction]
            row, col = shark.row + row_step, shark.col + col_step
            inside = 0 <= row < self.n and 0 <= col < self.n
            if inside and self.owner_at(row, col, second) == wanted:
                shark.row, shark.col, shark.facing = row, col, direction
                return True
        return False

    # en: Puts the sharks on a fresh board, lowest number first; latecomers are expelled.
    # ko: 새 격자에 번호가 작은 상어부터 놓습니다. 이미 찬 칸에 온 상어는 쫓겨납니다.
    def settle(self, sharks: list[Shark], second: int) -> list[Shark]:
        board: dict[tuple[int, int], Shark] = {}
        for shark in sharks:
            if (shark.row, shark.col) not in board:
                board[shark.row, shark.col] = shark
                self.owner[shark.row][shark.col] = shark.number
                self.until[shark.row][shark.col] = second + self.k
        return list(board.values())


def simulate(sea: Sea, sharks: list[Shark]) -> int:
    sharks = sea.settle(sharks, 0)
    for second in range(1, LAST_SECOND + 1):
        # en: No scent is laid until all have moved, so all choose from the same picture.
        # ko: 모두 이동한 뒤에 냄새를 뿌려야 모든 상어가 같은 상태를 보고 방향을 정합니다.
        for shark in sharks:
            if not sea.try_move(shark, 0, second):
                sea.try_move(shark, shark.number, second)
        sharks = sea.settle(sharks, second)
        if len(sharks) == 1:
            return second
    return -1


def read_numbers() -> list[int]:
    return [int(word) for word in input().split()]


def main() -> None:
    n, _, k = read_numbers()
    places = {}
    for row in range(n):
        for col, number in enumerate(read_numbers()):
            places[number] = (row, col)
    sharks = [
        Shark(number, *places[number], facing)
        for number, facing in enumerate(read_numbers(), start=1)
    ]
    for shark in sharks:
        for facing in STEPS:
            shark.preference[facing] = read_numbers()
    print(simulate(Sea(n, k), sharks))


main()
