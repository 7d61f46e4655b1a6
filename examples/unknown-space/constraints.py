from __future__ import annotations


def fault(values: dict[str, list[int]]) -> str | None:
    """The cube is one square, with one open cell along its sides."""
    [n], [m] = values["N"], values["M"]
    floor = {divmod(index, n): held for index, held in enumerate(values["floor"])}
    base = [cell for cell, held in floor.items() if held == 3]
    if not base or base != [(base[0][0] + r, base[0][1] + c) for r in range(m) for c in range(m)]:
        return "the 3s are not one square of side M"
    beside = {cell for r, c in base for cell in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]} - set(base)
    if [floor.get(cell) for cell in beside if floor.get(cell) != 1] != [0]:
        return "the cube has other than one way down"
    return None
