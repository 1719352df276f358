"""The one model of a question. Banks, problem kinds and drills make it; front ends show it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from quizzer.text import Text
lazy from quizzer.figure import Figure

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard")
Category = Literal["concept", "numeric", "derivation"]
CATEGORIES: tuple[Category, ...] = ("concept", "numeric", "derivation")


@dataclass(frozen=True)
class Table:
    """Each cell is inline Markdown with $LaTeX$."""

    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]


type Block = Text | Table | Figure
# A string is an exact value in the notation, such as "sqrt(2)/2". Sequences nest for arrays.
type Numbers = float | str | Sequence[Numbers]


@dataclass(frozen=True)
class Choice:
    text: Text
    rebuttal: Text | None = None


@dataclass(frozen=True)
class ChoiceKey:
    """Lettered choices, in the order shown. `right` holds positions counted from 0."""

    choices: Sequence[Choice]
    right: frozenset[int]
    several: bool = False


@dataclass(frozen=True)
class TruthKey:
    """`yes_no` where a question is asked, rather than a statement judged."""

    value: bool
    yes_no: bool = False


@dataclass(frozen=True)
class NumberKey:
    """A number, vector or matrix.

    `up_to` frees what the question leaves open: the sign or non-zero scale of a direction, or
    the order of the entries. With "order" the key may be empty, which is typed as "none".
    """

    value: Numbers
    up_to: Literal["sign", "scale", "order"] | None = None


@dataclass(frozen=True)
class ExpressionKey:
    """A scalar formula. `assuming` holds relations in the notation, such as "theta > 0"."""

    formula: str
    assuming: Sequence[str] = ()


@dataclass(frozen=True)
class TermKey:
    """The name of a concept. `name` is shown; it and any of `synonyms` are accepted."""

    name: Text
    synonyms: Sequence[str] = ()


@dataclass(frozen=True)
class LabelKey:
    """One of the names in the problem (a class, an attribute), typed in either language."""

    value: Text
    options: Sequence[Text]


@dataclass(frozen=True)
class ExplainKey:
    """Marked by the student against the key points."""

    model: Text
    points: Sequence[Text] = ()


@dataclass(frozen=True)
class Line:
    """A line of a derivation, in LaTeX. After an arrow, `maths` is a whole statement."""

    relation: str
    maths: str
    reason: Text | None = None

    def __str__(self) -> str:
        return f"{self.relation} {self.maths}".strip()


@dataclass(frozen=True)
class RouteKey:
    """Any sound way from `start` to the last of `lines`, which are one such way.

    `context` is the Markdown that the checker reads first, and `opening` the first row of a
    chain. `least` lines must be the student's own, not copies of these or of what is `shown`.
    A gap takes exactly one line, between the two relations of `lines`.
    """

    context: str
    opening: str
    start: str
    lines: Sequence[Line]
    shown: Sequence[str] = ()
    least: int = 1
    is_gap: bool = False


type Key = (
    ChoiceKey | TruthKey | NumberKey | ExpressionKey | TermKey | LabelKey | ExplainKey | RouteKey
)
# What a typed answer was read as: a float or nested floats, a bool, or a label's English name.
type Reading = Any


@dataclass(frozen=True)
class Mistake:
    """A slip that students really make. `name` is stored in the history, so it must not change."""

    name: str
    message: Text


class Rework(Protocol):
    """Other routes to a part's answer. `earlier` maps earlier parts' names to what was typed."""

    def rounded(self) -> Iterator[Key]:
        """What careful hand rounding leads to: right too."""

    def following(self, earlier: Mapping[str, Reading]) -> Iterator[Key]:
        """What the student's own earlier answers lead to: partial marks."""

    def mistaken(self) -> Iterator[tuple[Mistake, Key]]:
        """What each known slip leads to. A slip may happen to give the right answer."""


@dataclass(frozen=True)
class Part:
    """One thing to answer. A question's only part may have an empty name and no prompt."""

    name: str
    key: Key
    prompt: Text | None = None
    hints: Sequence[Text] = ()
    marks: int = 1
    rework: Rework | None = None


@dataclass(frozen=True)
class Question:
    id: str
    topic: str
    category: Category
    prompt: Sequence[Block]
    parts: Sequence[Part]
    # A function, because exact values need SymPy, which is slow to import.
    solution: Callable[[], Sequence[Block]]
    difficulty: Difficulty = "normal"
    title: Text | None = None
    # The textbook chapter to reread.
    reading: Text | None = None
    # A generated problem's numbers, as `quiz solve` accepts them.
    given: Mapping[str, Any] = field(default_factory=dict)

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)
