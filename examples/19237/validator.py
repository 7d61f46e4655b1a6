"""Input validator for Adult Shark: exits with 42 if the input is valid, else 43."""

from __future__ import annotations

import re
import sys

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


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


def check_board(board: list[list[int]], m: int) -> None:
    cells = {(r, c): held for r, row in enumerate(board) for c, held in enumerate(row)}
    sharks = sorted(held for held in cells.values() if held)
    require(sharks == list(range(1, m + 1)), "each of 1 to M must appear once")
    for (row, col), held in cells.items():
        around = [cells.get((row + down, col + right)) for down, right in STEPS]
        require(held == 0 or 0 in around, f"shark {held} has no empty neighbour")


def main() -> None:
    n, m, _ = read_line(3, 1, 1000)
    require(2 <= n <= 20, "N must be from 2 to 20")
    require(2 <= m <= n * n, "M must be from 2 to N * N")
    check_board([read_line(n, 0, m) for _ in range(n)], m)
    read_line(m, 1, 4)
    for _ in range(4 * m):
        order = read_line(4, 1, 4)
        require(len(set(order)) == 4, f"the order {order} repeats a direction")
    require(sys.stdin.buffer.read(1) == b"", "text after the end of the input")
    sys.exit(42)


main()
