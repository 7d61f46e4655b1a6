from __future__ import annotations

from itertools import islice


def fault(values: dict[str, list[int]]) -> str | None:
    """Nobody leaves the map."""
    for name, start in ("first", 1), ("second", 10):
        moves = iter(values[name])
        for seconds in values["M"]:
            x = y = start
            for move in islice(moves, seconds):
                x, y = x + (move == 2) - (move == 4), y + (move == 3) - (move == 1)
                if not (1 <= x <= 10 and 1 <= y <= 10):
                    return "a person leaves the map"
    return None
