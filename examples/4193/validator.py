"""Input validator for Swimming Final: exits with 42 if the input is valid, else 43."""

from __future__ import annotations

import re
import sys

WATER = 0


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


def check_case() -> None:
    [n] = read_line(1, 2, 15)
    sea = [read_line(n, 0, 2) for _ in range(n)]
    for name in ("start", "goal"):
        row, col = read_line(2, 0, n - 1)
        require(sea[row][col] == WATER, f"the {name} ({row},{col}) is not water")


def main() -> None:
    [cases] = read_line(1, 1, 50)
    for _ in range(cases):
        check_case()
    require(sys.stdin.buffer.read(1) == b"", "text after the end of the input")
    sys.exit(42)


main()
