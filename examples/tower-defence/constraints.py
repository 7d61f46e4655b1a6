from __future__ import annotations

from itertools import groupby


def fault(values: dict[str, list[int]]) -> str | None:
    """Along the spiral there is no gap, and no run of four monsters."""
    [n] = values["N"]
    line: list[int] = []
    row = col = n // 2
    for leg in range(2 * n - 1):
        row_step, col_step = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):
            row, col = row + row_step, col + col_step
            line.append(values["board"][row * n + col])
    while line and line[-1] == 0:
        line.pop()
    if 0 in line:
        return "the line of monsters has a gap"
    if any(len(list(run)) >= 4 for _, run in groupby(line)):
        return "four monsters in a row are of one kind"
    return None
