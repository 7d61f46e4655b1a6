"""Input validator: exits with 42 if the input is valid, else with 43."""

from __future__ import annotations

import re
import sys
from collections.abc import Hashable, Sequence


def require(holds: bool, rule: str) -> None:
    if not holds:
        print(f"broken: {rule}", file=sys.stderr)
        sys.exit(43)


class Line:
    """The next line, which must have single spaces and end in a line feed."""

    def __init__(self) -> None:
        text = sys.stdin.buffer.readline().decode(errors="replace")
        require(text.endswith("\n"), "each line ends in a line feed")
        self.words = text[:-1].split(" ")[::-1] if text != "\n" else []

    def word(self) -> str:
        require(bool(self.words), "no value is missing from a line")
        return self.words.pop()

    def value(self, symbols: Sequence[str] = ()) -> int:
        return value_of(self.word(), symbols)

    def packed(self, count: int, symbols: Sequence[str] = ()) -> list[int]:
        word = self.word() if count > 0 else ""
        require(len(word) == count, f"a row has {count} characters")
        return [value_of(letter, symbols) for letter in word]

    def end(self) -> None:
        require(not self.words, "a line has no extra value or space")


def value_of(word: str, symbols: Sequence[str]) -> int:
    if symbols:
        require(word in symbols, f"{word!r} is one of {symbols}")
        return symbols.index(word)
    plain = re.fullmatch(r"0|-?[1-9][0-9]{0,18}", word)
    require(plain is not None, f"{word[:30]!r} is a plain whole number")
    return int(word)


def distinct(values: Sequence[Hashable]) -> bool:
    return len(set(values)) == len(values)


def each_once(values: list[int], wanted: range) -> bool:
    return sorted(value for value in values if value in wanted) == list(wanted)


def cell(values: list[int], sizes: list[int], places: list[int]) -> int:
    index = 0
    for size, place in zip(sizes, places):
        require(0 <= place < size, "a cell is on its board")
        index = index * size + place
    return values[index]


def border(values: list[int], columns: int) -> set[int]:
    sides = values[::columns] + values[columns - 1 :: columns]
    return set(values[:columns] + values[-columns:] + sides)
