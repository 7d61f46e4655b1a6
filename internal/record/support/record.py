"""Runs what instrument.py has compiled, and writes down its variables as snapshot/decode.go describes.

Beside each variable it keeps a copy, which `==` finds equal to the variable until that changes. Most
visits therefore cost one comparison a variable, made by the interpreter's own fast code.
"""

# It exists to execute a program, and must outlive whatever that raises.
# ruff: noqa: S102, BLE001, SIM115

from __future__ import annotations

import builtins
import marshal
import os
import sys
import time
from collections import deque
from itertools import chain, islice, repeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from types import FrameType
    from typing import Any

DEEPEST = 8
MOST_VALUES = 1 << 16  # in one variable
LONGEST_TEXT = 256
MOST_FRAMES = 64
OWN_FRAMES = 50  # of the recursion limit
LARGEST = 2**63 - 1
SEQUENCES = (list, tuple, deque)
WHOLE = {int, bool}
CODE = (type(sys), type(len), type(lambda: 0), type)  # modules, functions and classes


def fields_of(value: Any) -> dict[str, Any] | None:
    """The data in an object, or in a class, that the program has defined."""
    if isinstance(value, type):
        if value.__module__ != "__main__":
            return None
        return {name: item for name, item in vars(value).items() if name[0] != "_" and not hasattr(item, "__get__")}
    kind = type(value)
    if kind.__module__ not in ("__main__", "types"):  # the latter has SimpleNamespace
        return None
    if hasattr(kind, "__slots__"):
        return {name: getattr(value, name, None) for name in kind.__slots__}
    return getattr(value, "__dict__", None)


def unwrapped(value: Any, length: int) -> Any:
    """The plain data in a library's container. It has an item too many if that is too long."""
    module = type(value).__module__
    if module == "numpy" and hasattr(value, "ndim"):
        return (value[(slice(length + 1),) * value.ndim] if value.ndim else value).tolist()
    if module == "queue":
        return value.queue
    if module == "array" or isinstance(value, (bytes, bytearray)):
        return list(value[: length + 1])
    return value


def take_apart(value: Any, length: int) -> tuple[str, list[Any], list[Any]]:
    """A container's tag, keys and items, as far as they are kept. Anything else has the tag "n"."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return "o", list(value._fields), list(value)
    if isinstance(value, SEQUENCES):
        return "L" if len(value) > length else "l", [], list(islice(value, length))
    cells = length * length
    if isinstance(value, (set, frozenset)):
        return "S" if len(value) > cells else "s", [], list(islice(value, cells))
    if isinstance(value, dict):
        return "M" if len(value) > cells else "m", list(islice(value, cells)), list(islice(value.values(), cells))
    fields = fields_of(value)
    return ("n", [], []) if fields is None else ("o", list(fields), list(fields.values()))


class Unread:
    """The copy of something that is not looked into."""

    def __init__(self, value: object) -> None:
        self.kind = type(value)

    def __eq__(self, value: object) -> bool:
        return type(value) is self.kind


ABSENT = Unread(...)  # the copy of what has not been seen yet


class Instance:
    """The copy of an ordinary object."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.fields = fields

    def __eq__(self, value: object) -> bool:
        return self.fields == getattr(value, "__dict__", None)


class Parts:
    """The copy of any other container that `==` cannot compare, such as one that is cut."""

    def __init__(self, parts: tuple[str, list[Any], list[Any]], length: int) -> None:
        self.parts, self.length = parts, length

    def __eq__(self, value: object) -> bool:
        return self.parts == take_apart(unwrapped(value, self.length), self.length)


def put_together(original: object, parts: tuple[str, list[Any], list[Any]], length: int) -> object:
    """Makes a container's copy from its parts' copies, in the form that is quickest to compare."""
    tag, keys, items = parts
    kind: Any = type(original)
    try:
        if tag == "l" and kind in SEQUENCES:
            return kind(items)
        if tag == "m":
            return dict(zip(keys, items))
        if tag == "s":
            return frozenset(items)
    except TypeError:  # the copy of an object has no hash
        pass
    if tag == "o" and kind is not type and list(getattr(original, "__dict__", ())) == keys:
        return Instance(dict(zip(keys, items)))
    return Parts(parts, length)


def parts_of(copy: object) -> tuple[str, Iterable[object], Iterable[object]]:
    """A copy's tag, keys and items, in the order in which they were written."""
    if isinstance(copy, SEQUENCES):
        return "l", (), copy
    if isinstance(copy, dict):
        return "m", copy, copy.values()
    if isinstance(copy, Instance):
        return "o", copy.fields, copy.fields.values()
    return copy.parts if isinstance(copy, Parts) else ("n", (), ())


def unchanged(copy: object, value: object) -> bool:
    try:
        return bool(copy == value)
    except Exception:  # numpy's __eq__, or the program's own, has met a copy of something else
        return False


def scalar_word(value: object) -> str | None:
    if isinstance(value, str):
        return "t" + value[:LONGEST_TEXT].encode("utf-8", "replace").hex()
    if isinstance(value, (int, float)):
        number = max(min(value, LARGEST), -LARGEST - 1)
        return str(int(number)) if number % 1 == 0 else "n"
    return "n" if value is None else None


class Encoder:
    """Writes one variable's value as words."""

    def __init__(self, length: int) -> None:
        self.length, self.room = length, MOST_VALUES
        self.words: list[str] = []
        self.path: list[int] = []  # the containers that we are inside

    def add(self, value: Any, old: object) -> object:
        """Writes the value, leaving out the parts that the old copy has, and returns a new copy."""
        kind = type(value)
        if kind is int and -LARGEST < value < LARGEST:
            self.words.append(str(value))
            return value
        if kind in SEQUENCES and len(value) <= self.length and WHOLE.issuperset(map(type, value)):
            self.room -= len(value)  # a row of numbers is most of what these programs hold
            self.words.append(f"l{len(value)}" + " %d" * len(value) % tuple(value))
            return kind(value)
        if kind is list:
            return self.add_container(value, take_apart(value, self.length), old)
        plain = unwrapped(value, self.length)
        word = scalar_word(plain)
        if word:
            self.words.append(word)
            return plain
        return self.add_container(value, take_apart(plain, self.length), old)

    def add_container(self, value: object, parts: tuple[str, list[Any], list[Any]], old: object) -> object:
        tag, keys, items = parts
        if tag == "n" or self.room < 0 or len(self.path) == DEEPEST or id(value) in self.path:
            self.words.append("n")
            return Unread(value)
        self.room -= len(items)
        self.words.append(f"{tag}{len(items)}")
        self.path.append(id(value))
        old_tag, old_keys, old_items = parts_of(old)
        if keys:
            keys = self.add_all(keys, old_keys if old_tag == tag else ())
        items = self.add_all(items, old_items)
        self.path.pop()
        return put_together(value, (tag, keys, items), self.length)

    def add_all(self, values: list[Any], olds: Iterable[object]) -> list[Any]:
        copies = []
        for value, old in zip(values, chain(olds, repeat(ABSENT))):
            if old is value or old is not ABSENT and unchanged(old, value):
                self.words.append("=")
                copies.append(old)
            else:
                copies.append(self.add(value, old))
        return copies


class Recorder:
    def __init__(self, folder: str, sites: int, script: str) -> None:
        with open(os.path.join(folder, "options"), encoding="utf-8") as options:
            words = options.read().split()
        self.visits, self.length, self.room, milliseconds = map(int, words[:4])
        self.follow = set(words[5:])
        self.deadline = time.process_time() + milliseconds / 1000
        self.file = open(os.path.join(folder, "recording"), "wb", buffering=0)  # so that a kill loses nothing
        self.script = script
        self.wanted = [digit != "0" or bool(self.follow) for digit in words[4][:sites]]
        self.counts = [self.visits if digit == "0" else 0 for digit in words[4][:sites]]
        self.until = {site for site, digit in enumerate(words[4]) if digit == "2"}
        self.copies: dict[str, dict[str, object]] = {}  # by scope and name
        self.written = 0
        self.busy = False

    def visit(self, site: int) -> None:
        if self.busy:  # a comparison has called the program's own __eq__
            return
        self.busy = True
        try:
            count = self.counts[site] = self.counts[site] + 1
            if count >= self.visits and not self.follow:
                self.wanted[site] = False
            changes = "".join(self.changes(sys._getframe(1)))
            if changes or count <= self.visits:
                self.write(f"{site} {count}{changes}\n")
            elif count % 256 == 0 and time.process_time() > self.deadline:
                self.stop()
            if count == self.visits and site in self.until:
                self.stop()
        except Exception:  # the program must not see a fault of ours
            self.stop()
        finally:
            self.busy = False

    def scopes(self, frame: FrameType | None) -> dict[str, dict[str, Any]]:
        """The globals and the locals of each running function, by prefix. A recursion shows its last call."""
        scopes = {"": frame.f_globals} if frame else {}
        for _ in range(MOST_FRAMES):
            if frame is None:
                break
            prefix = frame.f_code.co_name + "."
            if prefix[0] != "<" and prefix not in scopes and frame.f_code.co_filename == self.script:
                scopes[prefix] = frame.f_locals
            frame = frame.f_back
        return scopes

    def changes(self, frame: FrameType) -> Iterator[str]:
        for prefix, variables in self.scopes(frame).items():
            copies = self.copies.setdefault(prefix, {})
            for name, value in variables.items():
                old = copies.get(name, ABSENT)
                if old is value or self.follow and prefix + name not in self.follow or unchanged(old, value):
                    continue
                if name.startswith("__") or isinstance(value, CODE) and not fields_of(value):
                    copies[name] = value  # passed over at once from now on
                    continue
                encoder = Encoder(self.length)
                copies[name] = encoder.add(value, old)
                yield f" {prefix}{name} {' '.join(encoder.words)}"

    def write(self, line: str) -> None:
        self.room -= self.file.write(line.encode())
        self.written += 1
        if self.room < 0 or self.written % 16 == 0 and time.process_time() > self.deadline:
            self.stop()

    def stop(self) -> None:
        self.wanted[:] = [False] * len(self.wanted)
        self.file.write(b"cut\n")


def main() -> None:
    with open(os.environ["SANGEO_CODE"], "rb") as file:
        sites, code = marshal.loads(file.read())
    recorder = Recorder(os.environ["SANGEO_RECORD"], sites, code.co_filename)
    vars(builtins).update(_sangeo_wanted=recorder.wanted, _sangeo_visit=recorder.visit)
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit + OWN_FRAMES, 2**31 - 1))
    sys.setrecursionlimit(sys.getrecursionlimit())
    sys.argv[:] = [code.co_filename]
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = os.path.abspath(code.co_filename)
    try:
        exec(code, vars(program))
    except Exception as error:
        trace = error.__traceback__.tb_next if error.__traceback__ else None  # without our frame
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)


if __name__ == "__main__":
    module = sys.modules["__main__"]  # must outlive its place in sys.modules
    main()
