"""Compiles a Python program with a probe at each site, for record.py to run.

    instrument.py SCRIPT    writes the files "code" and "sites"

The probes are added to the syntax tree, so the program keeps its line numbers.
"""

from __future__ import annotations

import ast
import marshal
import sys

LOOPS = (ast.For, ast.AsyncFor, ast.While)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
INERT = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Pass, ast.Raise, ast.ClassDef, *FUNCTIONS)
# A library calls these half-way through its work, when a collection is in no state to be read.
CALLBACKS = {"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__hash__", "__repr__", "__str__"}


def is_inert(statement: ast.stmt) -> bool:
    """Whether it changes no data. Nothing may precede a docstring or an import from __future__."""
    return isinstance(statement, INERT) or isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def last_line(statement: ast.stmt) -> int:
    return getattr(statement, "end_lineno", None) or statement.lineno


class Instrumenter:
    def __init__(self) -> None:
        self.sites: list[tuple[int, int, str]] = []  # first line, last line and function

    def site(self, first: int, last: int, function: str) -> int:
        self.sites.append((first, last, function))
        return len(self.sites) - 1

    def probe(self, site: int) -> ast.stmt:
        """Makes `if _sangeo_wanted[site]: _sangeo_visit(site)`, so that a spent site costs no call."""
        probe = ast.parse(f"if _sangeo_wanted[{site}]: _sangeo_visit({site})").body[0]
        return ast.increment_lineno(probe, self.sites[site][0] - 1)

    def block(self, statements: list[ast.stmt], function: str, loop_end: int, function_end: int) -> list[ast.stmt]:
        """All ways out of a loop's body, or out of a function, pass one site: its end."""
        probed: list[ast.stmt] = []
        for statement in statements:
            if isinstance(statement, (ast.Break, ast.Continue)):
                probed += [self.probe(loop_end), statement]
            elif isinstance(statement, ast.Return):
                probed += [self.probe(function_end), statement]
            else:
                self.descend(statement, function, loop_end, function_end)
                probed.append(statement)
                if not is_inert(statement):
                    probed.append(self.probe(self.site(statement.lineno, last_line(statement), function)))
        return probed

    def descend(self, statement: ast.stmt, function: str, loop_end: int, function_end: int) -> None:
        if isinstance(statement, ast.ClassDef):
            for member in statement.body:
                self.descend(member, function, loop_end, function_end)
            return
        if isinstance(statement, FUNCTIONS):
            function = statement.name
            if function in CALLBACKS:
                return
        for part in [statement, *getattr(statement, "handlers", []), *getattr(statement, "cases", [])]:
            for field in ("body", "orelse", "finalbody"):
                body = getattr(part, field, None)
                if body and field == "body" and isinstance(part, LOOPS + FUNCTIONS):
                    part.body = self.enclosed(part, body, function, function_end)
                elif body:
                    setattr(part, field, self.block(body, function, loop_end, function_end))

    def enclosed(self, owner: ast.stmt, body: list[ast.stmt], function: str, function_end: int) -> list[ast.stmt]:
        """The body of a loop or a function, between sites for its beginning and its end."""
        begin = self.site(owner.lineno, owner.lineno, function)
        end = self.site(owner.lineno, last_line(owner), function)
        probed = self.block(body, function, end, end if isinstance(owner, FUNCTIONS) else function_end)
        probed.insert(1 if is_inert(body[0]) else 0, self.probe(begin))
        return [*probed, self.probe(end)]


def main(script: str) -> None:
    with open(script, "rb") as source:
        tree = ast.parse(source.read(), script)
    instrumenter = Instrumenter()
    tree.body = instrumenter.block(tree.body, "", -1, -1)
    with open("code", "wb") as code:
        marshal.dump((len(instrumenter.sites), compile(tree, script, "exec", dont_inherit=True)), code)
    with open("sites", "w", encoding="utf-8") as sites:
        sites.writelines(f"{first} {last} {function}\n" for first, last, function in instrumenter.sites)


if __name__ == "__main__":
    main(sys.argv[1])
