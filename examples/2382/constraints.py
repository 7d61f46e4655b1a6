from __future__ import annotations

from itertools import islice

STEPS = {1: -1, 2: 1, 3: -1j, 4: 1j}


def fault(values: dict[str, list[int]]) -> str | None:
    """Two colonies of one size never meet. A cell is row + column * 1j."""
    lines = zip(values["r"], values["c"], values["size"], values["d"])
    for n, hours, count in zip(values["N"], values["M"], values["K"]):
        colonies = [(complex(r, c), size, STEPS[d]) for r, c, size, d in islice(lines, count)]
        for _ in range(hours):
            met: dict[complex, dict[int, complex]] = {}
            for start, size, step in colonies:
                cell = start + step
                here = met.setdefault(cell, {})
                if size in here:
                    return "two colonies of one size meet"
                if {cell.real, cell.imag} & {0, n - 1}:
                    here[size // 2] = -step
                else:
                    here[size] = step
            colonies = [(cell, sum(here), here[max(here)]) for cell, here in met.items() if sum(here) > 0]
    return None
