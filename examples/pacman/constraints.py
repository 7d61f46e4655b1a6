from __future__ import annotations

from collections import Counter
from itertools import accumulate, product

MOST_FISH = 1_000_000

# A cell is row + column * 1j, so a step is an addition.
BOARD = {complex(row, col) for row in range(1, 5) for col in range(1, 5)}
FISH_STEPS = [-1j, -1 - 1j, -1, -1 + 1j, 1j, 1 + 1j, 1, 1 - 1j]
SHARK_STEPS = [-1, -1j, 1, 1j]


def swim(cell: complex, facing: int, free: set[complex]) -> tuple[complex, int]:
    for turns in range(8):
        direction = (facing - turns) % 8
        if cell + FISH_STEPS[direction] in free:
            return cell + FISH_STEPS[direction], direction
    return cell, facing


def best_route(shark: complex, fish_in: Counter[complex]) -> list[complex]:
    routes = (
        [shark + offset for offset in accumulate(steps)]
        for steps in product(SHARK_STEPS, repeat=3)
    )
    return max(
        filter(BOARD.issuperset, routes),
        key=lambda route: sum(fish_in[cell] for cell in set(route)),
    )


def fault(values: dict[str, list[int]]) -> str | None:
    """The board never holds more than a million fish."""
    fish = Counter(
        (complex(row, col), (11 - direction) % 8)
        for row, col, direction in zip(values["r"], values["c"], values["d"])
    )
    shark = complex(values["sr"][0], values["sc"][0])
    older_scent: set[complex] = set()
    newer_scent: set[complex] = set()
    for number in range(1, values["S"][0] + 1):
        free = BOARD - {shark} - older_scent - newer_scent
        moved = [(swim(*kind, free), count) for kind, count in fish.items()]
        fish_in: Counter[complex] = Counter()
        for (cell, _), count in moved:
            fish_in[cell] += count
        route = best_route(shark, fish_in)
        shark = route[-1]
        older_scent, newer_scent = newer_scent, set(route) & set(fish_in)
        for (cell, facing), count in moved:
            if cell not in route:
                fish[cell, facing] += count
        total = sum(fish.values())
        if total > MOST_FISH:
            return f"round {number} ends with {total} fish"
    return None
