from __future__ import annotations


def fault(values: dict[str, list[int]]) -> str | None:
    """No runner starts on the exit."""
    if (values["er"][0], values["ec"][0]) in zip(values["r"], values["c"]):
        return "a runner starts on the exit"
    return None
