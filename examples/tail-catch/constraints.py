from __future__ import annotations

import re


def fault(values: dict[str, list[int]]) -> str | None:
    """Lines are closed loops, each with one team in a row."""
    [n] = values["n"]
    line = {divmod(index, n): held for index, held in enumerate(values["board"]) if held}
    beside = {
        (r, c): [cell for cell in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] if cell in line]
        for r, c in line
    }
    if any(len(cells) != 2 for cells in beside.values()):
        return "a cell of a loop has other than two neighbours"
    on_loops = 0
    for head in [cell for cell, held in line.items() if held == 1]:
        loop = [head, min(beside[head], key=lambda cell: line[cell] != 2)]
        while loop[-1] != head:
            loop += [cell for cell in beside[loop[-1]] if cell != loop[-2]]
        if not re.fullmatch("12+34*1", "".join(str(line[cell]) for cell in loop)):
            return "a loop does not hold one team in a row"
        on_loops += len(loop) - 1
    return None if on_loops == len(line) else "a loop has no team"
