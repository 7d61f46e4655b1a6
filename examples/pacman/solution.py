# en: Codetree, Pacman. Monsters are counted by cell and direction.
# ko: 코드트리 팩맨. 몬스터는 칸과 방향별 마릿수로만 다룹니다.
from __future__ import annotations

from itertools import product

# en: Anticlockwise from up, as in the input. Every second one is a step of Pacman's, in his order.
# ko: 입력과 같이 위에서부터 반시계 방향입니다. 하나 걸러 고르면 팩맨의 우선순위입니다.
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
CELLS = set(product(range(1, 5), range(1, 5)))


def move(cell: tuple[int, int], facing: int, free: set[tuple[int, int]]) -> tuple[tuple[int, int], int]:
    for turns in range(8):
        way = (facing + turns) % 8
        target = (cell[0] + STEPS[way][0], cell[1] + STEPS[way][1])
        if target in free:
            return target, way
    return cell, facing


def best_route(start: tuple[int, int], monsters: dict[tuple[int, int], list[int]]) -> list[tuple[int, int]]:
    most, best = -1, [start]
    for steps in product(STEPS[::2], repeat=3):
        route = [start]
        for dr, dc in steps:
            route.append((route[-1][0] + dr, route[-1][1] + dc))
        entered = set(route[1:])
        if entered <= CELLS:
            eaten = sum(sum(monsters[cell]) for cell in entered)
            if eaten > most:
                most, best = eaten, route[1:]
    return best


def main() -> None:
    m, turns = map(int, input().split())
    row, col = map(int, input().split())
    pacman = (row, col)
    monsters = {cell: [0] * 8 for cell in CELLS}
    for _ in range(m):
        row, col, way = map(int, input().split())
        monsters[row, col][way - 1] += 1
    corpse_until = dict.fromkeys(CELLS, 0)
    for turn in range(1, turns + 1):
        free = {cell for cell in CELLS if corpse_until[cell] < turn and cell != pacman}
        moved = {cell: [0] * 8 for cell in CELLS}
        for cell, facing in product(CELLS, range(8)):
            target, way = move(cell, facing, free)
            moved[target][way] += monsters[cell][facing]
        route = best_route(pacman, moved)
        pacman = route[-1]
        for cell in route:
            if any(moved[cell]):
                moved[cell] = [0] * 8
                corpse_until[cell] = turn + 2
        # en: The counts from before the move are the eggs.
        # ko: 움직이기 전의 마릿수가 곧 알의 수입니다.
        for cell, facing in product(CELLS, range(8)):
            monsters[cell][facing] += moved[cell][facing]
    print(sum(map(sum, monsters.values())))


main()
