"""Input validator for Wizard Shark and Cloning: exits with 42 if the input is valid, else 43."""

from __future__ import annotations

import re
import sys
from collections import Counter
from itertools import accumulate, product

MOST_FISH = 1_000_000

# A cell is row + column * 1j, so a step is an addition.
BOARD = {complex(row, col) for row in range(1, 5) for col in range(1, 5)}
FISH_STEPS = [-1j, -1 - 1j, -1, -1 + 1j, 1j, 1 + 1j, 1, 1 - 1j]
SHARK_STEPS = [-1, -1j, 1, 1j]


def require(holds: bool, fault: str) -> None:
    if not holds:
        print(fault, file=sys.stderr)
        sys.exit(43)


def read_line(count: int, least: int, most: int) -> list[int]:
    """Read plain numbers with one space between them and a line feed after."""
    line = sys.stdin.buffer.readline()
    form = rb"(0|[1-9]\d{0,8})( (0|[1-9]\d{0,8}))*\n"
    require(re.fullmatch(form, line) is not None, f"malformed line {line!r}")
    numbers = [int(word) for word in line.split()]
    require(len(numbers) == count, f"expected {count} numbers in {line!r}")
    in_range = least <= min(numbers) and max(numbers) <= most
    require(in_range, f"expected numbers from {least} to {most} in {line!r}")
    return numbers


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


def check_run(fish: Counter[tuple[complex, int]], shark: complex, rounds: int) -> None:
    older_scent: set[complex] = set()
    newer_scent: set[complex] = set()
    for number in range(1, rounds + 1):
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
        require(total <= MOST_FISH, f"round {number} ends with {total} fish")


def main() -> None:
    m, rounds = read_line(2, 1, 100)
    require(m <= 10, "M must be from 1 to 10")
    fish: Counter[tuple[complex, int]] = Counter()
    for _ in range(m):
        row, col, direction = read_line(3, 1, 8)
        require(complex(row, col) in BOARD, f"({row},{col}) is off the board")
        fish[complex(row, col), direction - 1] += 1
    row, col = read_line(2, 1, 4)
    check_run(fish, complex(row, col), rounds)
    require(sys.stdin.buffer.read(1) == b"", "text after the end of the input")
    sys.exit(42)


main()
