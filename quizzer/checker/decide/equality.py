"""Equalities, tried in one world after another."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from gmpy2 import mpq

from quizzer.checker.decide.gaps import gap
from quizzer.checker.decide.outcome import Outcome, unknown
from quizzer.checker.decide.trial import Trial, Witness
from quizzer.checker.meaning.doubt import TooLarge, too_large
from quizzer.checker.meaning.term import walk
from quizzer.checker.numeric.arithmetic import Value
from quizzer.checker.numeric.world import TYING, World
from quizzer.text import Text
lazy from quizzer.checker.decide.search import (
    across_kinks,
    at_closed_ends,
    at_repeated_factors,
    between_roots,
)
lazy from quizzer.checker.decide.ties import never_met, tied_worlds

# Gives the two sides where they differ in this world, and None where they agree.
Test = Callable[[World], tuple[Value, Value] | None]
_SHARE_OF_LONG_WORLDS = 0.02
_SHARE_OF_TIED_WORLDS = 0.3


def no_values(trial: Trial) -> Outcome:
    if trial.strained:
        raise too_large()
    return unknown(
        "no values were found at which the assumptions hold and both sides are defined",
        "找不到既满足假设、又使两边都有定义的取值",
        Text(
            "Check the assumptions, and state the range of each symbol.",
            "请检查假设，并写明各符号的取值范围。",
        ),
    )


def _enough(trial: Trial) -> int:
    if trial.closed and not trial.problem.sizes:
        return 1
    heavy = bool(trial.problem.sizes)
    if trial.costly:
        return (6 if heavy else 12) if trial.kinked or trial.discrete else 3
    if trial.solving:
        return 20 if not heavy else 8 if trial.kinked or trial.discrete else 4
    if trial.kinked:
        return 20 if heavy else 40
    if trial.discrete:
        return 10 if heavy else 24
    return 4 if heavy else 3


def _ignores_ties(trial: Trial) -> bool:
    """It jumps at a tie, but never asks whether there is one."""
    parts = walk(trial.problem.left, trial.problem.right)
    asks = any(part.op == "cmp" and part.data in "=≠" for part in parts)
    return (trial.jumps or trial.has_thresholds) and ("sign" in trial.ops or not asks)


def _may_turn_on_size(trial: Trial) -> bool:
    """Only a count beside a literal can single out a size that the usual worlds do not have."""
    problem = trial.problem
    if not problem.sizes or trial.costly or problem.random:
        return False
    counts = not trial.ops.isdisjoint(("over", "fill", "whole call")) or any(
        arg.op == "var" and arg.data.space in (*problem.sizes, *problem.indices)
        for part in walk(problem.left, problem.right)
        if part.op != "range"
        for arg in part.args
    )
    return counts and max(trial.landmarks(), default=0) > 3


class _Tally:
    """What a test has shown in the worlds tried so far."""

    def __init__(self, trial: Trial, test: Test) -> None:
        self.trial = trial
        self.test = test
        # The worlds in which it held, and how many of them needed nothing to be zero.
        self.held: list[World] = []
        self.passed = 0
        # A failure at a tie or at a zero factor, which may not be meant.
        self.doubtful: Outcome | None = None

    def failure(self, world: World) -> Outcome | None:
        trial, defined = self.trial, False
        for _ in trial.every(world):
            try:
                sides = self.test(world)
            except ArithmeticError:
                continue
            if sides is not None:
                found = Outcome("wrong", witness=Witness(trial, world, *sides))
                is_tied = world.style in TYING or bool(world.tied or world.pretended)
                if not trial.degenerate and not (is_tied and _ignores_ties(trial)):
                    return found
                found.degenerate = trial.degenerate
                self.doubtful = self.doubtful or found
                return None
            defined = True
        if defined:
            self.held.append(world)
            self.passed += not trial.degenerate
        return None

    def rests_on_luck(self) -> bool:
        """Whether it held only because some equation in it never happened to be true."""
        unmet = never_met(self.trial)
        for world in self.held[:3] if unmet else ():
            world.pretended = unmet
            world.forget()
            with suppress(ArithmeticError):
                if any(self.test(world) for _ in self.trial.every(world)):
                    return True
        return False

    def unlikely_worlds(self) -> Iterator[World]:
        trial = self.trial
        if "cmp" in trial.ops:
            trial.budget.ration(_SHARE_OF_TIED_WORLDS)
            yield from tied_worlds(trial)
            trial.budget.ration(1)
        if len(self.held) < 2:
            return
        if trial.kinked and not trial.solving and not trial.costly:
            yield from across_kinks(trial, list(self.held))
        elif trial.solving and not trial.problem.sizes:
            yield from between_roots(trial, list(self.held))
            yield from at_repeated_factors(trial)
        if "limit" in trial.ops and not trial.closed:
            yield from at_closed_ends(trial, self.held[0])
            yield from trial.worlds(("above", "below"), 2 * ("integral" not in trial.ops))
        if _may_turn_on_size(trial):
            trial.budget.ration(_SHARE_OF_LONG_WORLDS)
            yield from islice(trial.long_worlds(), 2 * len(trial.problem.sizes))


def in_every_world(trial: Trial, test: Test, at_least: int = 0) -> Outcome:
    wanted, tally = max(at_least, _enough(trial)), _Tally(trial, test)
    attempts = 1 if wanted == 1 else 9 + wanted if trial.costly else 30 if trial.solving else 100
    attempts = max(attempts, 2 * wanted - 1)
    styles = trial.styles(trial.kinked or (trial.discrete and not trial.problem.sizes))
    trial.begin()
    before = trial.budget.left
    try:
        for count, world in enumerate(trial.worlds(styles, attempts), 1):
            if found := tally.failure(world):
                return found
            if tally.held:
                trial.budget.ration(1)
            elif trial.problem.sizes and count >= 2 * len(styles):
                break
            if tally.passed >= wanted or len(tally.held) >= 2 * wanted:
                break
            if trial.solving and tally.held:
                # Solving is dear, and worth no more work if half of what is to come is too much.
                done = max(len(tally.held) / wanted, trial.tried / attempts)
                trial.budget.foresee(int((before - trial.budget.left) * (1 / done - 1) / 2))
        for world in tally.unlikely_worlds() if wanted > 1 else ():
            if found := tally.failure(world):
                return found
    except TooLarge:
        # A search for rare worlds ends with its ration, but the step's own budget must last.
        is_complete = trial.budget.floor > 0 and tally.passed >= wanted
        if not is_complete and not tally.doubtful and (tally.held or trial.tried < 3):
            raise
    finally:
        trial.budget.ration(1)
    doubtful, passed = tally.doubtful, tally.passed
    if doubtful and not doubtful.degenerate and passed:
        return unknown(
            "it holds except at a tie, such as an argument of exactly 0",
            "除了恰好相等（如自变量为 0）的情形外都成立",
        )
    if doubtful:
        doubtful.degenerate = doubtful.degenerate and passed > 0
        return doubtful
    if len(tally.held) < min(wanted, 2 if trial.costly or trial.solving else 3):
        return no_values(trial)
    if "cmp" in trial.ops and tally.rests_on_luck():
        return unknown(
            "it holds as tried, but no values were found that make an equation inside it true",
            "在已试的取值下成立，但找不到使其中某个等式条件成立的取值",
        )
    return Outcome("ok", degenerate=not passed)


def equal(trial: Trial) -> Outcome:
    def test(world: World) -> tuple[Value, Value] | None:
        sign, left, right = gap(trial, world, trial.left, trial.right)
        exact.append(type(left) is mpq and type(right) is mpq)
        return (left, right) if sign else None

    exact: list[bool] = []
    outcome = in_every_world(trial, test)
    outcome.exact = trial.closed and not trial.problem.sizes and exact == [True] and not trial.jumps
    return outcome


def different(trial: Trial) -> Outcome:
    """`≠` between numbers. Between formulas it only says that they are not always equal."""
    outcome = equal(trial)
    if outcome.verdict == "wrong":
        if trial.closed:
            return Outcome("ok")
        return unknown(
            "the sides are not always equal, but ≠ may mean more",
            "两边并非恒等，但 ≠ 可能有更强的含义",
        )
    if outcome.verdict == "ok":
        return Outcome("wrong", Text("the two sides are equal", "两边相等"))
    return outcome
