# en: Baekjoon 23290, Wizard Shark and Cloning. A round costs the same for any number of fish.
# ko: 백준 23290번 마법사 상어와 복제. 물고기가 몇 마리든 연습 한 번의 비용은 같습니다.
from __future__ import annotations

from collections import Counter
from typing import NamedTuple

SIDE = 4

# en: Clockwise from left: the input's directions minus 1.
# ko: 왼쪽부터 시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
FISH_STEPS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]

# en: Up, left, down, right: the dictionary order of routes.
# ko: 상, 좌, 하, 우 순서입니다. 경로의 사전 순과 같습니다.
SHARK_STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]


class Cell(NamedTuple):
    row: int
    col: int

    def neighbour(self, step: tuple[int, int]) -> Cell | None:
        row, col = self.row + step[0], self.col + step[1]
        return Cell(row, col) if 1 <= row <= SIDE and 1 <= col <= SIDE else None


class Fish(NamedTuple):
    cell: Cell
    facing: int

    # en: Turns anticlockwise until a way is open; with none, the fish stays as it is.
    # ko: 갈 수 있을 때까지 반시계 방향으로 돕니다. 갈 곳이 없으면 그대로 남습니다.
    def swim(self, closed: set[Cell]) -> Fish:
        for turns in range(8):
            direction = (self.facing - turns) % 8
            target = self.cell.neighbour(FISH_STEPS[direction])
            if target is not None and target not in closed:
                return Fish(target, direction)
        return self


# en: Every route of so many steps, in dictionary order. A cell may be entered twice.
# ko: steps칸을 가는 모든 경로를 사전 순으로 만듭니다. 같은 칸에 다시 들어갈 수 있습니다.
def routes(start: Cell, steps: int) -> list[list[Cell]]:
    if steps == 0:
        return [[]]
    found = []
    for step in SHARK_STEPS:
        cell = start.neighbour(step)
        if cell is not None:
            found += [[cell, *rest] for rest in routes(cell, steps - 1)]
    return found


# en: The set counts each cell once, and max keeps the first of equals, even at 0.
# ko: set으로 같은 칸은 한 번만 셉니다. max는 0마리여도 동점 중 첫 경로를 고릅니다.
def best_route(shark: Cell, fish_in: Counter[Cell]) -> list[Cell]:
    return max(routes(shark, 3), key=lambda route: sum(fish_in[c] for c in set(route)))


# en: Fish with one cell and direction behave alike, so only their count is kept.
# ko: 칸과 방향이 같은 물고기는 똑같이 움직이므로 마릿수만 저장합니다.
def simulate(school: Counter[Fish], shark: Cell, rounds: int) -> int:
    # en: The last round in which each cell's scent blocks fish.
    # ko: 각 칸의 냄새가 물고기를 막는 마지막 연습 번호입니다.
    scent_until: dict[Cell, int] = {}
    for now in range(rounds):
        closed = {cell for cell, until in scent_until.items() if now <= until}
        closed.add(shark)
        moved: Counter[Fish] = Counter()
        fish_in: Counter[Cell] = Counter()
        for fish, count in school.items():
            arrived = fish.swim(closed)
            moved[arrived] += count
            fish_in[arrived.cell] += count

        route = best_route(shark, fish_in)
        shark = route[-1]
        # en: The old school stays as the copies, and the survivors join it.
        # ko: 이동 전의 물고기가 그대로 복제본이 되고, 살아남은 물고기를 거기에 더합니다.
        for fish, count in moved.items():
            if fish.cell in route:
                scent_until[fish.cell] = now + 2
            else:
                school[fish] += count
    return sum(school.values())


def main() -> None:
    m, rounds = map(int, input().split())
    school: Counter[Fish] = Counter()
    for _ in range(m):
        row, col, direction = map(int, input().split())
        school[Fish(Cell(row, col), direction - 1)] += 1
    row, col = map(int, input().split())
    print(simulate(school, Cell(row, col), rounds))


main()
