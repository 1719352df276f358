"""Short texts with known verdicts: what is claimed, and when a failure is called a mistake."""

from pathlib import Path

import pytest

import quizzer

# Prose long enough to hold facts that the checker cannot hear.
_TALK = "The lecture spent a while on why this matters, and on where it is used in practice. " * 9


def cases():
    for line in Path(__file__).with_name("notes.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            verdicts, text = line.split(maxsplit=1)
            text = text.replace(" ;; ", "\n").replace("TALK", _TALK)
            yield pytest.param(verdicts, text, id=line[:70])


@pytest.mark.parametrize(("verdicts", "text"), list(cases()))
def test_verdicts(verdicts, text):
    steps = quizzer.check(text).steps
    found = "".join(step.verdict[0] for step in steps if step.verdict != "given")
    assert (found or "-") == verdicts


@pytest.mark.parametrize(
    ("verdicts", "text"),
    [
        ("w", "$$(a + b)^2 = a^2 - 2 a b + b^2$$"),
        ("o", r"$$\log 8 = 3 \log 2$$"),
        ("uo", r"Let $f = \|u\|^2$. $$\frac{\partial f}{\partial u} = 2 u^T$$ $$2 f = 2 u^T u$$"),
        ("uo", r"$$\sum_i a_i y_i = 0$$ Then $$\sum_i a_i - b \sum_i a_i y_i = \sum_i a_i$$"),
        ("o", r"Assume $c (y f - 1) = 0$ and $c > 0$. $$y f = 1$$"),
        ("uo", "$$a b = c + 1$$ $$(a b)^2 = (c + 1)^2$$"),
    ],
)
def test_skimming_long_notes_finds_the_slip_and_raises_no_alarm(verdicts, text):
    filler = "".join(f"$${n} + 1 = {n + 1}$$\n\n" for n in range(120))
    steps = quizzer.check(f"{filler}# Next\n\n{text}").steps[120:]
    assert "".join(step.verdict[0] for step in steps if step.verdict != "given") == verdicts


@pytest.mark.parametrize(("gradient", "is_named"), [("2 M u", True), ("(M + M^T) u", False)])
def test_the_report_names_an_earlier_sections_fact_only_where_it_is_needed(gradient, is_named):
    report = quizzer.check(
        f"# One\nLet $M$ be symmetric.\n# Two\n$$\\nabla_u u^T M u = {gradient}$$"
    )
    assert [step.verdict for step in report.steps] == ["ok"]
    assert ("M symmetric, from an earlier section" in str(report)) == is_named
