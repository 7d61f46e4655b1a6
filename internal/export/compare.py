"""Compares output as sangeo does: compare.py INPUT ANSWER FEEDBACK_DIR [tolerance T] < OUTPUT

Spaces at the end of a line, and empty lines at the end, do not count. All others do.
"""

from __future__ import annotations

import re
import sys

ACCEPTED, WRONG = 42, 43
NUMBER = re.compile(rb"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")


def parts(text: bytes) -> list[bytes]:
    """Returns the values and the white space between them."""
    return re.split(
        rb"(\s+)", b"\n".join(line.rstrip() for line in text.rstrip().split(b"\n"))
    )


def matches(wanted: bytes, printed: bytes, tolerance: float) -> bool:
    if wanted == printed or not (
        tolerance and NUMBER.fullmatch(wanted) and NUMBER.fullmatch(printed)
    ):
        return wanted == printed
    if re.search(rb"[.eE]", wanted):
        return abs(float(wanted) - float(printed)) <= tolerance * max(
            1, abs(float(wanted))
        )
    whole, _, fraction = printed.partition(b".")  # a whole number gets no tolerance
    return whole == wanted and not fraction.strip(b"0")


def main() -> int:
    tolerance = float(sys.argv[5]) if len(sys.argv) > 5 else 0
    with open(sys.argv[2], "rb") as answer:
        wanted, printed = parts(answer.read()), parts(sys.stdin.buffer.read())
    same = len(wanted) == len(printed) and all(
        matches(part, printed[i], tolerance) for i, part in enumerate(wanted)
    )
    return ACCEPTED if same else WRONG


sys.exit(main())
