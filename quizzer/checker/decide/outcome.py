"""What testing a problem found."""

from dataclasses import dataclass, field
from typing import Any, Literal

from quizzer.text import Text


@dataclass
class Outcome:
    verdict: Literal["ok", "wrong", "unknown"]
    reason: Text | None = None
    remedy: Text | None = None
    # Both sides are numbers, and were worked out exactly.
    exact: bool = False
    # It holds only to the digits shown.
    rounded: bool = False
    # If wrong: it fails only where a factor that the step divided by is zero.
    # If ok: the premises were only ever met by making something zero.
    degenerate: bool = False
    # A `∝` fails, but holds once a constant is added too.
    is_affine: bool = False
    # The shapes that clash, if that is the fault.
    shapes: tuple[str, ...] = ()
    # The values at which it fails: a `trial.Witness`.
    witness: Any = field(default=None, repr=False)


def unknown(en: str, zh: str, remedy: Text | None = None) -> Outcome:
    return Outcome("unknown", Text(en, zh), remedy)
