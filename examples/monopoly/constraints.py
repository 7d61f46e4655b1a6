from __future__ import annotations


def fault(values: dict[str, list[int]]) -> str | None:
    """Each player starts beside an empty cell."""
    [n] = values["N"]
    cells = {divmod(index, n): held for index, held in enumerate(values["board"])}
    for (row, col), held in cells.items():
        around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        if held != 0 and all(cells.get(near) != 0 for near in around):
            return f"player {held} has no empty neighbour"
    return None
