"""`quiz check` on notes: start-up, a term's worth of notes, and how the cost grows with them.

Set QUIZ_BENCHMARK_NOTES to a folder of real notes to time that too.
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import QUIZ, Ratio, against_imports, time_call, time_command
from quizzer.checker.reading import read

# Each section has its own numbers, so that no verdict can be remembered from the one before.
_SECTION = r"""
## Ridge regression, take NUMBER

Let $X \in \mathbb{R}^{n \times d}$, $w \in \mathbb{R}^d$ and $y \in \mathbb{R}^n$. The weights $w$
are pulled toward zero, which trades a little bias for much less variance. 正则化项使解更稳定。

$$
\begin{aligned}
L &= \|Xw - y\|^2 + NUMBER \|w\|^2 \\
  &= w^\top X^\top X w - 2 y^\top X w + y^\top y + NUMBER w^\top w
\end{aligned}
$$

$$\nabla_w L = 2 X^\top (Xw - y) + 2 \cdot NUMBER w$$

With one feature, each sample $x_i$ adds a square, for $i = 1, \dots, m$:

$$\sum_{i=1}^m (x_i - NUMBER)^2 = \sum_{i=1}^m x_i^2 - 2 \cdot NUMBER \sum_{i=1}^m x_i + m \cdot NUMBER^2$$

If $t > 0$, then $\ln(NUMBER t) = \ln NUMBER + \ln t$.
"""


def _notes(sections: int) -> str:
    return "".join(_SECTION.replace("NUMBER", str(number + 2)) for number in range(sections))


def measure() -> Iterator[Ratio]:
    one_step = time_command([*QUIZ, "check", "-e", "(a + b)^2 = a^2 + b^2"])
    yield against_imports("`quiz check -e`, one wrong step", one_step, at_most=2)
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        for sections in (10, 100):
            path = Path(folder, f"{sections}.md")
            path.write_text(_notes(sections), encoding="utf-8")
            seconds[sections] = time_command([*QUIZ, "check", path], runs=3)
    yield against_imports("`quiz check`, 400 steps of notes", seconds[100], at_most=30)
    yield Ratio("`quiz check`, ten times the notes", seconds[100], "40 steps", seconds[10], 12)
    if real := os.environ.get("QUIZ_BENCHMARK_NOTES"):
        all_of_it = time_command([*QUIZ, "check", real], runs=5)
        yield against_imports("`quiz check`, a folder of real notes", all_of_it, at_most=30)
    short, long = _notes(50), _notes(500)
    reading = time_call(lambda: read(long), runs=3)
    yield Ratio(
        "Reading ten times the notes", reading, "200 steps", time_call(lambda: read(short)), 12
    )
