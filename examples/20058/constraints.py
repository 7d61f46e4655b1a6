from __future__ import annotations


def fault(values: dict[str, list[int]]) -> str | None:
    """If any ice is left, some two icy cells are neighbours."""
    side = 1 << values["N"][0]
    # A cell is row * width + column. The spare column keeps the rows apart.
    width = side + 1
    cells = [row * width + col for row in range(side) for col in range(side)]
    ice = {cell: amount for cell, amount in zip(cells, values["ice"]) if amount > 0}

    def turned(cell: int, block: int) -> int:
        row, col = (place % block for place in divmod(cell, width))
        return cell + (col - row) * width + (block - 1 - row - col)

    def neighbours(cell: int) -> int:
        return (cell - width in ice) + (cell + width in ice) + (cell - 1 in ice) + (cell + 1 in ice)

    moves = {level: {cell: turned(cell, 2**level) for cell in cells} for level in set(values["L"])}
    for level in values["L"]:
        ice = {moves[level][cell]: amount for cell, amount in ice.items()}
        for cell in [cell for cell in ice if neighbours(cell) < 3]:
            ice[cell] -= 1
            if ice[cell] == 0:
                del ice[cell]
    if ice and not any(map(neighbours, ice)):
        return "only lone cells of ice are left"
    return None
