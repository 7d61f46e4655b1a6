from __future__ import annotations


def distances(shop: tuple[int, int], free: set[tuple[int, int]]) -> dict[tuple[int, int], int]:
    found, queue = {shop: 0}, [shop]
    while queue:
        here = queue.pop(0)
        for cell in beside(here):
            if cell in free and cell not in found:
                found[cell] = found[here] + 1
                queue.append(cell)
    return found


def beside(cell: tuple[int, int]) -> list[tuple[int, int]]:
    r, c = cell
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def fault(values: dict[str, list[int]]) -> str | None:
    """Nobody is shut out of their shop."""
    [n] = values["n"]
    cells = [(r, c) for r in range(1, n + 1) for c in range(1, n + 1)]
    camps, free = [cell for cell, held in zip(cells, values["board"]) if held], set(cells)
    waiting = list(zip(values["x"], values["y"]))
    walking: dict[tuple[int, int], tuple[int, int]] = {}

    def nearest(shop: tuple[int, int], choices: list[tuple[int, int]]) -> tuple[int, int]:
        found = distances(shop, free)
        return min((cell for cell in choices if cell in found), key=found.__getitem__)

    try:
        while waiting or walking:
            moved = {shop: nearest(shop, beside(cell)) for shop, cell in walking.items()}
            walking = {shop: cell for shop, cell in moved.items() if cell != shop}
            free -= moved.keys() - walking.keys()
            if waiting:
                shop = waiting.pop(0)
                walking[shop] = nearest(shop, camps)
                free.remove(walking[shop])
    except ValueError:
        return "no way leads to a shop"
    return None
