from __future__ import annotations


def relics(site: dict[complex, int]) -> list[complex]:
    """A cell is row + column * 1j. It is in a relic if it, or a like neighbour, has two like neighbours."""
    like = {
        cell: [cell + step for step in (1, -1, 1j, -1j) if site.get(cell + step) == kind]
        for cell, kind in site.items()
    }
    return [cell for cell in site if any(len(like[other]) >= 2 for other in [cell, *like[cell]])]


def turned(site: dict[complex, int], centre: complex, quarters: int) -> dict[complex, int]:
    square = [complex(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
    return {**site, **{centre + away * [1, -1j, -1, 1j][quarters]: site[centre + away] for away in square}}


def fault(values: dict[str, list[int]]) -> str | None:
    """Relics come only after the first turn, and the wall lasts."""
    site = {complex(*divmod(index, 5)): kind for index, kind in enumerate(values["site"])}
    wall = values["wall"][::-1]
    if relics(site):
        return "there is a relic at the start"
    for turn in range(values["K"][0]):
        tries = [turned(site, complex(r, c), quarters) for quarters in (1, 2, 3) for c in (1, 2, 3) for r in (1, 2, 3)]
        site = max(tries, key=lambda tried: len(relics(tried)))
        if not relics(site):
            return None if turn > 0 else "the first turn finds no relic"
        while relics(site):
            for cell in sorted(relics(site), key=lambda cell: (cell.imag, -cell.real)):
                if not wall:
                    return "the wall runs out"
                site[cell] = wall.pop()
    return None
