"""A problem made ready to run: its two sides, and the worlds to try it in."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from quizzer.checker.decide.smoothness import has_kink
from quizzer.checker.meaning.doubt import TooLarge
from quizzer.checker.meaning.problem import Problem
from quizzer.checker.meaning.term import walk
from quizzer.checker.numeric.arithmetic import Value
from quizzer.checker.numeric.compiler import Compiler
from quizzer.checker.numeric.projection import Constraints, ForAll, snap_zeros
from quizzer.checker.numeric.world import (
    SIZES,
    SMALL_SIZES,
    TYING,
    Budget,
    World,
)

WORK = 1_000_000
_SMOOTH_STYLES = (
    "mixed",
    "positive",
    "small",
    "mixed",
    "unit",
    "positive",
    "negative",
    "unit",
    "wide",
    "above",
    "large",
    "below",
)
_TAME_STYLES = ("mixed", "positive", "negative", "unit", "mixed", "positive", "small")
_TAME_ROUGH_STYLES = ("mixed", "positive", "negative", "small", "mixed", "above", "mixed", "below")
_ROUGH_STYLES = (
    "mixed", "positive", "negative", "small", "above", "unit", "wide", "large", "near", "whole",
    "below", "wide", "same", "edge", "landmark", "large", "beside", "near", "huge", "mixed",
)  # fmt: skip
_EXTREME_STYLES = ("far", "landmark", "beside", "vast", "landmark", "huge")
_MARKED = frozenset(("near", "landmark", "beside", "above", "below"))
_LONG_SIZES = (7, 12, 40)
# These give an exact value from an inexact one.
_JUMPING = frozenset(("sign", "cases", "floor", "ceil"))
_COSTLY = frozenset(("integral", "optimum", "limit"))
_FIRST_SHARE, _LEAST_FIRST_WORK = 0.1, 8_000
_SHARE_OF_A_PROBE = 0.005
# Pushing a world into its inequalities may fail so often for each world that is found.
_PUSHES = 6
# Equations between arrays are given up on when so many starts have all failed.
_HOPELESS = 7


class Witness(NamedTuple):
    trial: Trial
    world: World
    left: Value
    right: Value


class Trial:
    def __init__(self, problem: Problem, budget: Budget) -> None:
        self.problem = problem
        self.compiler = compiler = Compiler(problem)
        self.left, self.right = compiler(problem.left), compiler(problem.right)
        self.every = ForAll(compiler, problem.left, problem.right)
        self.constraints = Constraints(compiler, problem) if problem.constraints else None
        self.solving = bool(self.constraints and self.constraints.equations)
        self.budget = budget
        self.ops = problem.left.ops | problem.right.ops
        self.closed = not (problem.left.symbols or problem.right.symbols or "prob" in self.ops)
        self.costly = not self.ops.isdisjoint(_COSTLY)
        # It asks for the chance that a variable with no named law lies beyond some value.
        self.has_thresholds = "cmp" in self.ops and any(
            term.op == "cmp" and term.data in "<≤>≥" and "random" in term.ops
            and any(each.space in problem.random.keys() - problem.laws for each in term.symbols)
            for term in walk(problem.left, problem.right)
        )  # fmt: skip
        sides = problem.left, problem.right
        self.kinked = self.has_thresholds or any(has_kink(side, problem) for side in sides)
        self.jumps = not self.ops.isdisjoint(_JUMPING)
        listed = {key[0] for key, domain in problem.domains.items() if domain.discrete}
        listed -= {*problem.sizes, *problem.indices}
        self.discrete = bool(listed and listed & problem.spaces())
        # The last world was solved only by making something zero.
        self.degenerate = False
        self.tried = 0
        # Some world needed more digits than are allowed.
        self.strained = False

    def __del__(self) -> None:
        self.compiler.release()

    def begin(self) -> None:
        """Most of the budget is held back until some values are found that can be used."""
        if self.solving and (self.problem.random or "optimum" in self.ops):
            self.probe()
        is_search = bool(self.constraints or self.problem.sizes) and not self.costly
        share = _FIRST_SHARE * (4 if self.problem.random else 1)
        share = max(share, _LEAST_FIRST_WORK / max(self.budget.left, _LEAST_FIRST_WORK))
        self.budget.ration(share if is_search else 1)

    def styles(self, rough: bool) -> tuple[str, ...]:
        if self.costly:
            return _TAME_ROUGH_STYLES if rough else _TAME_STYLES
        rough = rough or (self.solving and not self.problem.sizes)
        if not rough:
            return _SMOOTH_STYLES
        if "derivative" in self.ops or self.solving:
            return tuple(style for style in _ROUGH_STYLES if style not in TYING and style != "huge")
        return _ROUGH_STYLES

    def landmarks(self) -> tuple[float, ...]:
        """The literals: behaviour tends to change near them."""
        terms = (self.problem.left, self.problem.right, *self.problem.constraints)
        found = {
            float(abs(term.data))
            for term in walk(*terms)
            if term.op == "num" and abs(term.data) < 1e300
        }
        return tuple(sorted(found - {0.0}))

    def size_patterns(self) -> tuple[tuple[int, ...], ...]:
        """The patterns of sizes to try: those that meet the conditions on sizes, such as k < d."""
        usual = SMALL_SIZES if self.solving or self.problem.random or self.costly else SIZES
        if not (self.constraints and self.constraints.rigid):
            return usual
        spare = product(range(2, 6), repeat=min(len(self.problem.sizes), 4) or 1)
        fitting = []
        for pattern in (*usual, *sorted(spare, key=sum)):
            world = World(self.problem, 0, "mixed", self.budget, (), (pattern,))
            with suppress(ArithmeticError):
                if all(test(world) for test in self.constraints.rigid):
                    fitting.append(pattern)
            if len(fitting) == len(usual):
                break
        return tuple(fitting)

    def worlds(self, styles: tuple[str, ...], attempts: int) -> Iterator[World]:
        """Worlds in which the constraints hold."""
        landmarks, failures, pushes = None, 0, _PUSHES
        sizes, rough = self.size_patterns(), "beside" in styles
        for seed in range(attempts if sizes else 0):
            # Where the usual values leave the sides undefined, the literals show where to look.
            style = "beside" if seed > 40 and seed % 2 and not rough else styles[seed % len(styles)]
            if style in _MARKED and landmarks is None:
                landmarks = self.landmarks()
            self.tried += 1
            marks = landmarks if style in _MARKED else None
            world = World(self.problem, seed, style, self.budget, marks or (), sizes)
            push = failures > 3 and pushes > 0
            if self.settle(world, push):
                failures, pushes = failures - (failures > 0), pushes + _PUSHES
                yield world
            else:
                failures, pushes = failures + 1, pushes - push
                if failures > seed >= _HOPELESS and self.solving and self.problem.sizes:
                    return

    def probe(self) -> None:
        """Notation that cannot be evaluated shows itself in any world, with no solving."""
        self.budget.ration(_SHARE_OF_A_PROBE)
        world = World(self.problem, 0, "positive", self.budget, (), SMALL_SIZES)
        for side in (self.left, self.right):
            with suppress(ArithmeticError, TooLarge):
                for _ in islice(self.every(world), 1):
                    side(world)

    def long_worlds(self) -> Iterator[World]:
        """Each size in turn is large, and the others small."""
        count = len(self.problem.sizes)
        marks = [int(min(mark, 50) ** 2) + 1 for mark in self.landmarks()[-1:] if mark > 6]
        for size, place in product(sorted((*_LONG_SIZES, *marks)), range(count)):
            pattern = tuple(size if other == place else 2 for other in range(count))
            for style in ("mixed", "same") if self.problem.relation in "<≤>≥" else ("mixed",):
                world = World(self.problem, 4 * size + 1, style, self.budget, (), (pattern,))
                if self.settle(world):
                    yield world

    def extreme_worlds(self) -> Iterator[World]:
        if self.costly or self.problem.random:
            return
        if self.problem.sizes:
            yield from self.long_worlds()
        elif not self.solving and "derivative" not in self.ops:
            yield from self.worlds(_EXTREME_STYLES, 48)

    def settle(self, world: World, push: bool = False) -> bool:
        self.degenerate = False
        if self.constraints is None:
            return True
        try:
            if not self.constraints.settle(world, push):
                return False
            if self.solving and snap_zeros(world):
                self.degenerate = True
                return self.constraints.hold(world)
        except ArithmeticError:
            return False
        return True
