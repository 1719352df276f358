"""Moves a world onto its constraints, by Gauss-Newton steps."""

from collections.abc import Callable, Iterator
from itertools import product
from math import hypot
from operator import mul
from typing import Any, NamedTuple

from gmpy2 import mpfr
lazy import numpy as np

from quizzer.checker.meaning.domain import Domain
from quizzer.checker.meaning.problem import Problem
from quizzer.checker.meaning.term import MINUS_ONE, Term, call, make
from quizzer.checker.numeric.arithmetic import Value, tiny
from quizzer.checker.numeric.compiler import Compiler, paired
from quizzer.checker.numeric.world import Code, Key, World

SOLVED = 1e-48
_STEPS = 80
_FARTHEST = 1e4


class ForAll:
    """Binds the free indices of some terms to each of their values in turn."""

    def __init__(self, compiler: Compiler, *terms: Term) -> None:
        indices = compiler.problem.indices
        self.names = (
            sorted(
                {
                    s.space
                    for term in terms
                    for s in term.symbols
                    if s.space in indices and not s.indices
                }
            )
            if indices
            else []
        )
        self.ranges = [compiler.range(indices[name]) for name in self.names]
        self.filters = [
            compiler(each) for each in compiler.problem.filters
            if {symbol.space for symbol in each.symbols} & set(indices) <= set(self.names)
        ]  # fmt: skip
        self.work = sum(term.size for term in terms)

    def __call__(self, world: World) -> Iterator[None]:
        if not self.names and not self.filters:
            world.budget.spend(self.work)
            yield None
            return
        for values in product(*[extent(world) for extent in self.ranges]):
            world.budget.spend(self.work)
            world.bound.update(zip(self.names, values, strict=True))
            if all(allowed(world) for allowed in self.filters):
                yield None


def is_equation(term: Term) -> bool:
    """An equation, or one that holds under a condition on its indices."""
    return (term.op == "cmp" and term.data == "=") or (
        term.op == "or" and term.data == "if" and is_equation(term.args[1])
    )


def _assignment(compiler: Compiler, equation: Term) -> Callable[[World], None] | None:
    """For `z = …`: what gives z that value, which spares a search."""
    for lone, other in (equation.args, equation.args[::-1]):
        if lone.op not in ("var", "array") or lone.data.arguments:
            continue
        space, count = lone.data.space, lone.data.indices
        if (space, len(lone.args)) in compiler.problem.structures or any(
            each.space == space for each in other.symbols
        ):
            continue
        break
    else:
        return None
    current, wanted = compiler(lone), compiler(other)
    indices = compiler.indices(lone.args[:count])
    ranges = [compiler.range(extent) for extent in lone.args[count:]]

    def assign(world: World) -> None:
        places = product(*[extent(world) for extent in ranges])
        keys = [(space, *indices(world), *place) for place in places]
        pairs = zip(keys, paired(current(world), wanted(world)), strict=False)
        world.move({
            key: value for key, (_, value) in pairs
            if (own := world.domains.get(key)) and not own.discrete and own.holds(value)
        })  # fmt: skip

    return assign


def _straightened(left: Term, right: Term) -> tuple[Term, Term]:
    """The equation in a form that steps solve quickly. They cannot carry A⁻¹ across its poles."""
    if left.op == "matrix power" and left.args[1] is MINUS_ONE and left.args[0].op == "array":
        return left.args[0], make(left.op, (right, MINUS_ONE))
    if left.op == "call" and left.data == "exp" and left.symbols.isdisjoint(right.symbols):
        return left.args[0], call("log", right)
    return left, right


def _within(domain: Domain, old: Value, new: Value) -> Value:
    """A step that would leave the domain stops short of its end."""
    if domain.holds(new):
        return new
    end = domain.low if new < old else domain.high
    return end + (old - end) / 4


class _Slopes(NamedTuple):
    keys: list[Key]
    # Takes the gaps to the change in the atoms that would close them.
    inverse: Any
    # Each brings its gap to a common scale.
    weights: list[float]

    def size(self, gaps: list[Value]) -> float:
        return hypot(*map(mul, map(float, gaps), self.weights, strict=True))

    def updated(self, before: list[Value], after: list[Value]) -> _Slopes:
        error = max(map(abs, before))
        old, new = (np.array([float(gap / error) for gap in gaps]) for gaps in (before, after))
        fall = (old - new) * np.square(self.weights)
        more = (self.inverse @ new)[:, None] * (fall / (fall @ (old - new) or np.inf))
        return _Slopes(self.keys, self.inverse + more, self.weights)


def _pseudo_inverse(matrix: Any, rank_gap: float) -> Any:
    if len(matrix) == 1:
        return matrix.T / (matrix @ matrix.T)
    left, sizes, right = np.linalg.svd(matrix, full_matrices=False)
    rank = np.count_nonzero(sizes > rank_gap * sizes[0])
    return (right[:rank].T / sizes[:rank]) @ left[:, :rank].T


class Constraints:
    def __init__(self, compiler: Compiler, problem: Problem) -> None:
        self.equations = []
        self.tests = []
        self.orders = []
        self.assignments = []
        self.apart: list[tuple[ForAll, Code, Code]] = []
        # The tests of sizes alone, which no step can mend.
        self.rigid = []
        read = {each.space for term in problem.constraints for each in term.symbols}
        used = problem.left.symbols | problem.right.symbols
        self.unread = set() if problem.random else {each.space for each in used} - read
        for term in problem.constraints:
            every = ForAll(compiler, term)
            excused, own = (
                (compiler(term.args[0]), term.args[1]) if term.data == "if" else (None, term)
            )
            if is_equation(term):
                self.equations.append((every, excused, *map(compiler, _straightened(*own.args))))
                if assign := _assignment(compiler, own):
                    self.assignments.append((every, excused, assign))
                continue
            self.tests.append((every, compiler(term)))
            if all(each.space in problem.sizes for each in term.symbols):
                self.rigid.append(compiler(term))
                continue
            if own.op == "cmp" and own.data in "<>≠" and not excused:
                self.apart.append((every, compiler(own.args[0]), compiler(own.args[1])))
            if own.op == "cmp" and own.data != "≠":
                sides = own.args if own.data in "<≤" else own.args[::-1]
                self.orders.append((every, excused, *map(compiler, sides)))
        # The end of a domain cut the last step short.
        self._is_held_back = False
        self._slopes: tuple[World, _Slopes] | None = None

    def hold(self, world: World) -> bool:
        """Whether those that are no equations hold."""
        if not all(test(world) for every, test in self.tests for _ in every(world)):
            return False
        # Solving can bring two sides together, all but for its own error.
        return not self.equations or all(
            any(abs(a - b) > 1e-15 for a, b in paired(left(world), right(world)))
            for every, left, right in self.apart
            for _ in every(world)
        )

    @staticmethod
    def gaps(world: World, rows: list[Any]) -> list[Value]:
        return [
            first - second
            for every, excused, left, right in rows
            for _ in every(world)
            if not (excused and excused(world))
            for first, second in paired(left(world), right(world))
        ]

    def settle(self, world: World, push: bool = False) -> bool:
        """`push` also moves the world into the inequalities, where luck has not put it there."""
        if not all(test(world) for test in self.rigid):
            return False
        for every, excused, assign in self.assignments:
            for _ in every(world):
                if not (excused and excused(world)):
                    assign(world)
        if self.equations and not self._solve(world, push=False):
            return False
        if self.hold(world):
            return True
        return push and bool(self.orders) and self._solve(world, push=True) and self.hold(world)

    def _residuals(self, world: World, push: bool) -> list[Value]:
        gaps = self.gaps(world, self.equations)
        if push:
            slack = 0.02 + (world.seed % 7) / 40
            gaps += [max(gap + slack, 0) for gap in self.gaps(world, self.orders)]
        return gaps

    def _linearise(self, world: World, gaps: list[Value], push: bool) -> _Slopes:
        step, keys, columns, scales = tiny(70), [], [], []
        for key in world.movable():
            value, domain = world.atoms[key], world.domains[key]
            room = min(value - domain.low, domain.high - value, 1)
            if room <= 0 or key[0] in self.unread:
                continue
            world.budget.spend(10 + len(gaps))
            world.move({key: value + step})
            try:
                moved = self._residuals(world, push)
            finally:
                world.move({key: value})
            column = [float(after - before) for after, before in zip(moved, gaps, strict=True)]
            if any(column):
                keys.append(key)
                columns.append(column)
                scales.append(float(room))
        world.budget.spend(200 + len(gaps) * len(keys))
        jacobian = np.array(columns).T * scales / float(step)
        if not keys or not np.isfinite(jacobian).all():
            raise ArithmeticError
        norms = np.abs(jacobian).max(axis=1)
        weights = 1 / np.where(norms < 1e-18 * norms.max(), np.inf, norms)
        rank_gap = min(1e-6, max(1e-12, 10 * float(max(map(abs, gaps)))))
        inverse = _pseudo_inverse(jacobian * weights[:, None], rank_gap) * weights
        return _Slopes(keys, inverse * np.array(scales)[:, None], weights.tolist())

    def _solve(self, world: World, push: bool) -> bool:
        before = world.budget.left
        gaps = self._residuals(world, push)
        if max(map(abs, gaps), default=0) > 1e-9:
            unknowns = sum(key[0] not in self.unread for key in world.movable())
            world.budget.foresee((before - world.budget.left) * unknowns)
        slopes = self._slopes[1] if self._slopes and self._slopes[0] is world and not push else None
        slow = 0
        for _ in range(_STEPS):
            error = max(map(abs, gaps), default=0)
            if error <= max(SOLVED, 100 * world.error):
                return True
            fresh = slopes is None
            slopes = slopes or self._linearise(world, gaps, push)
            self._slopes = None if push else (world, slopes)
            gain, after = self._step(world, slopes, gaps, push, fresh)
            if fresh:
                slow += 3 if gain > 0.9 else 2 if self._is_held_back else gain > 0.4
                if gain >= 1 or slow > 6:
                    return False
            if gain < 1:
                # Broyden's update: the step itself shows how the slopes have changed.
                near = gain < (0.8 if len(slopes.keys) > 8 else 0.2) and (
                    error > 1e-9 or gain < 1e-4
                )
                slopes = slopes.updated(gaps, after) if near and not self._is_held_back else None
                gaps = after
            else:
                slopes = None
        return False

    def _step(
        self, world: World, slopes: _Slopes, gaps: list[Value], push: bool, searching: bool
    ) -> tuple[Value, list[Value]]:
        """Takes a step if one helps. Gives the share of the gaps that is left, and the gaps."""
        error, before = max(map(abs, gaps)), slopes.size(gaps)
        change = (slopes.inverse @ [float(gap / error) for gap in gaps]).tolist()
        start = {key: world.atoms[key] for key in slopes.keys}

        def attempt(scale: float) -> tuple[Value, list[Value]]:
            length = mpfr(error) * scale
            aims = {
                key: start[key] - length * move for key, move in zip(start, change, strict=True)
            }
            values = {key: _within(world.domains[key], start[key], aims[key]) for key in start}
            self._is_held_back = values != aims
            if any(abs(values[key]) > max(_FARTHEST, 2 * abs(old)) for key, old in start.items()):
                return 1, gaps
            world.move(values)
            try:
                after = self._residuals(world, push)
            except ArithmeticError:
                return 1, gaps
            return slopes.size(after) / before if before else 1, after

        for scale in (1, 0.5, 0.2, 0.05) if searching else (1,):
            best = attempt(scale)
            if searching and scale == 1 and 0.2 < best[0] < 0.3 and error < 0.1:
                # At a double root each step only halves the distance.
                doubled = attempt(2)
                best = doubled if doubled[0] < best[0] else attempt(1)
            if best[0] < 1:
                return best
        world.move(start)
        return 1, gaps


def snap_zeros(world: World) -> bool:
    """Puts at 0 what the steps have all but put there, and says whether there was any."""
    zeros = {key: mpfr(0) for key, value in world.atoms.items() if 0 < abs(value) < 1e-20}
    if not all(world.domains[key].holds(0) for key in zeros):
        raise ArithmeticError
    world.move(zeros)
    return bool(zeros)
