"""What the reader finds in a file and hands to the engine: `reading.read(text) -> Document`.

Every offset, those of the nodes too, counts characters in `Document.text`. For a notebook that is
its Markdown cells joined; `Document.place` turns an offset into a cell, a line and a column.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from quizzer.notation.tree import Node
from quizzer.text import Text
lazy from quizzer.checker.reading.macros import Macro

Format = Literal["txt", "md", "tex", "ipynb"]
# claim: no cue. assume: let, given, since… (a definition too, as in "let y = f + e").
# where: an assumption that also reaches back; the reader has already moved it before the statement
# that it qualifies. if: holds only within its `sentence`, and is likewise moved to the front of it.
Role = Literal["claim", "assume", "where", "if"]
Connective = Literal["", "implies", "iff", "hence"]


class Place(NamedTuple):
    """Lines, columns and cells count from 1; in a notebook a line counts within its cell."""

    line: int
    column: int
    cell: int | None = None


@dataclass(slots=True)
class Link:
    """One relation between two neighbours. `start` and `end` are those of the relation sign."""

    left: Node
    relation: str
    right: Node
    start: int
    end: int
    # The user wrote \overset{def}{=}, \overset{!}{=} or \overset{iid}{\sim}: "def", "set" or "iid".
    note: str = ""


@dataclass(slots=True)
class Chain:
    """`a = b ≤ c`, over any number of lines. `x, y ∈ S` arrives as one chain for each name.

    A side that could not be read is Node("unreadable"), whose cause is in `errors`, by its start.
    """

    links: list[Link]
    role: Role = "claim"
    connective: Connective = ""
    # Where `=>` or `<=>` stands: a consequence is reported on that line.
    connective_start: int = 0
    # A defining word leads to it ("define", "denote", "is defined as", 定义, 记为…).
    defining: bool = False
    # Set inline in a sentence, not displayed.
    inline: bool = False
    sentence: int = 0
    # The prose just before it in its sentence, in lower case, with no maths.
    lead: str = ""
    # Under an optimisation problem (after "s.t.").
    constraint: bool = False
    errors: dict[int, Text] = field(default_factory=dict)
    # Offered as a reason ("since", "because", 由于): it may well hold without being assumed.
    reason: bool = False
    # It stands beside the conclusion of an arrow, as the second half of `⇒ x = 2, y = 1` does.
    further: bool = False


@dataclass(slots=True)
class Property:
    """`A, B symmetric`, `x, y independent given c`. A distribution is a chain with `~`.

    The names: symmetric, positive definite, positive semidefinite, invertible, orthogonal,
    diagonal, square, random, independent, iid, uncorrelated, constant, scalar, vector, matrix, unit,
    full rank, positive, nonnegative, nonzero, integer, and "log base" (whose one subject is the base).
    """

    name: str
    subjects: tuple[Node, ...]
    start: int
    end: int
    given: tuple[Node, ...] = ()
    role: Role = "assume"
    sentence: int = 0


@dataclass(slots=True)
class Release:
    """`A is any matrix`, `X, Y are not independent`: what was said of them no longer holds."""

    subjects: tuple[Node, ...]
    denied: tuple[str, ...] = ()


@dataclass(slots=True)
class Range:
    """`i = 1, …, m`: the values of an index. Nothing to check."""

    index: Node
    first: Node
    last: Node
    start: int
    end: int


@dataclass(slots=True)
class Expression:
    """Displayed maths with no relation, such as `min_w f(w)`. Nothing to check."""

    node: Node


@dataclass(slots=True)
class Section:
    """A heading: after it, names may be used afresh."""

    title: str
    level: int
    start: int


@dataclass(slots=True)
class Unreadable:
    """A formula that could not even be split into links: one `unknown` step."""

    message: Text
    start: int
    end: int
    role: Role = "claim"


Statement = Chain | Property | Release | Range | Expression | Section | Unreadable


@dataclass(slots=True)
class Remark:
    """A warning that is no verdict: a likely typo, or garbled maths."""

    message: Text
    start: int
    end: int


@dataclass
class Document:
    text: str
    format: Format
    # Notes (prose around the maths, names reused), not plain text (one statement a line).
    notes: bool
    statements: list[Statement] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    # In a notebook: where each Markdown cell starts, and its number among all the cells.
    cells: list[tuple[int, int]] = field(default_factory=list)
    # The commands that were in force at the end, for typesetting the notes.
    macros: dict[str, Macro] = field(default_factory=dict)

    @cached_property
    def line_starts(self) -> list[int]:
        starts = [0]
        for line in self.text.split("\n")[:-1]:
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def place(self, offset: int) -> Place:
        line = bisect_right(self.line_starts, offset)
        column = offset - self.line_starts[line - 1] + 1
        if not self.cells:
            return Place(line, column)
        start, cell = self.cells[bisect_right(self.cells, offset, key=lambda cell: cell[0]) - 1]
        return Place(line - bisect_right(self.line_starts, start) + 1, column, cell)

    def source(self, node: Node) -> str:
        return self.text[node.start : node.end]


def is_law(statement: Node | Property) -> bool:
    return isinstance(statement, Node) and statement.args[1].text == "~"
