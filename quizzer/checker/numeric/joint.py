"""A joint distribution with only the stated independence, and a walk through its outcomes.

A variable with no named law has a few outcomes, whose weights and values are atoms of the world.
"""

from collections.abc import Callable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, permutations
from typing import Any, NamedTuple

from quizzer.checker.meaning.domain import REAL, Domain
from quizzer.checker.meaning.doubt import Undecided, unsupported
from quizzer.checker.meaning.term import walk
from quizzer.checker.numeric.arithmetic import ONE, REALS, Value
from quizzer.checker.numeric.compiler import Compiler
from quizzer.checker.numeric.laws import LAWS, Law, rule
from quizzer.checker.numeric.symbols import wave
from quizzer.checker.numeric.world import Key, World, chances
lazy from quizzer.checker.numeric.matrices import array, cholesky

_WEIGHT = Domain(0, 1)
_MOST_ORDERED = 6
_COUPLING = Domain(-1, 1)


class Draw(NamedTuple):
    outcome: Any
    weight: Value = ONE
    # Has mean 0. Products of two make dependence that leaves each named law as it is.
    score: Value = 0
    # Only a named law gives this.
    value: Value = None


def _unsupported_pattern() -> Undecided:
    return unsupported("this pattern of independence", "这种独立性结构")


def _in_order[Name: (str, int)](before: dict[Name, set[Name]]) -> list[Name]:
    graph = {name: sorted(earlier) for name, earlier in before.items()}
    try:
        return list(TopologicalSorter(graph).static_order())
    except CycleError:
        raise _unsupported_pattern() from None


def _chain(statements: list[tuple[tuple[int, ...], ...]], named: set[int]) -> dict[int, list[int]]:
    """The causes of each numbered member, in an order that meets the statements and no more."""
    stated = sorted({number for each in statements for group in each for number in group})

    def causes(order: Sequence[int]) -> dict[int, list[int]] | None:
        found = {number: list(order[:place]) for place, number in enumerate(order)}
        for members, given in statements:
            for later in sorted(members, key=order.index)[1:]:
                if not set(given) <= set(order[: order.index(later)]):
                    return None
                found[later] = [each for each in found[later] if each in given]
        return found

    orders = permutations(stated) if len(stated) <= _MOST_ORDERED else [tuple(stated)]
    fitting = [found for order in orders if (found := causes((*order, *sorted(named - {*stated}))))]
    if not fitting:
        raise _unsupported_pattern()
    return max(fitting, key=lambda found: sum(map(len, found.values())))


class Joint:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.problem = problem = compiler.problem
        terms = (problem.left, problem.right, *problem.constraints)
        spaces = {symbol.space for term in terms for symbol in term.symbols}
        # Independence given something says nothing where that thing is averaged out.
        bearing = [each for each in problem.independence if spaces.issuperset(each.given)]
        self.statements = [each for each in bearing if not each.numbers]
        named = [part for part in walk(*terms) if part.op in ("var", "array") and part.args]
        # The members of each family that are named by a number, and those that each may depend on.
        self.numbered: dict[str, set[int]] = {space: set() for space in problem.random}
        for part in named:
            if part.data.space in problem.random and part.args[0].op == "num":
                self.numbered[part.data.space].add(int(part.args[0].data))
        self.chains: dict[str, dict[int, list[int]]] = {}
        for space in {each.spaces[0] for each in bearing if each.numbers}:
            if any(part.data.space == space and part.args[0].op != "num" for part in named):
                raise _unsupported_pattern()
            own = [each.numbers for each in bearing if each.numbers and space in each.spaces]
            self.chains[space] = _chain(own, self.numbered[space])
        before: dict[str, set[str]] = {space: set() for space in problem.random}
        for statement in self.statements:
            for space in set(statement.spaces) & set(before):
                before[space] |= set(statement.given) & set(before)
        order = _in_order(before)
        stated = {space for each in self.statements for space in (*each.spaces, *each.given)}
        if len(self.statements) > 1 and len(order) <= _MOST_ORDERED:
            # A poor order makes variables independent that no statement does.
            orders = [
                each
                for each in permutations(order)
                if all(before[space] <= set(each[:place]) for place, space in enumerate(each))
            ]
            order = list(max(orders, key=self._links))
        self.order = sorted(
            order,
            key=lambda space: (
                space not in stated,
                space not in stated and problem.random[space][0],
            ),
        )
        self._parents: dict[Key, list[Key]] = {}
        self.ranges = {space: compiler.range(found[1]) for space, found in problem.random.items()}

    def values(self, space: str) -> tuple[Value, ...]:
        """The only values that a variable may take, if they are listed."""
        return self.problem.domains.get((space, self.problem.random[space][0]), REAL).values

    def outcomes(self, world: World, space: str) -> range:
        values = self.values(space)
        return range(1, len(values) + 1) if values else self.ranges[space](world)

    def _causes(self, space: str, earlier: Sequence[str]) -> list[str]:
        """The earlier variables on which it may depend."""
        found = list(earlier)
        for statement in self.statements:
            is_family = self.problem.random[space][0]
            if space in statement.spaces and (is_family or set(statement.spaces) & set(earlier)):
                found = [each for each in found if each in statement.given]
        return found

    def _links(self, order: tuple[str, ...]) -> int:
        return sum(len(self._causes(space, order[:place])) for place, space in enumerate(order))

    def _kin(self, key: Key) -> list[int]:
        """The members of its own family on which it may depend, by their last index."""
        space, last = key[0], key[-1]
        if space in self.chains:
            return self.chains[space].get(last, [])
        named = self.numbered[space] if len(key) == 2 else set()
        near = [each for each in (last - 1, last - 2) if each > 0]
        return near + sorted(each for each in named if each < last and each not in near)

    def parents(self, key: Key) -> list[Key]:
        if key not in self._parents:
            self._parents[key] = self._find_parents(key)
        return self._parents[key]

    def _find_parents(self, key: Key) -> list[Key]:
        space, *indices = key
        earlier = self._causes(space, self.order[: self.order.index(space)])
        is_chained = indices and not any(space in each.spaces for each in self.statements)
        own = [(space, *indices[:-1], each) for each in self._kin(key)] if is_chained else []
        found: list[Key] = []
        for other in earlier:
            count = self.problem.random[other][0]
            if other not in self.problem.laws:
                members = (
                    [tuple(indices)]
                    if count == len(indices)
                    else [(1,) * count, (2,) * count]
                    if count
                    else [()]
                )
                found += [(other, *member) for member in members]
        return found + own

    def is_identical(self, space: str) -> bool:
        return any(each.identical and space in each.spaces for each in self.statements)

    def are_coupled(self, first: Key, second: Key) -> bool:
        laws = self.problem.laws
        if first[0] not in laws and second[0] not in laws:
            return False
        if any(
            "random" in term.ops
            for key in (first, second)
            for fact in laws.get(key[0], ())
            for term in fact.terms
        ):
            return False
        return not any(
            first[0] in each.spaces and second[0] in each.spaces for each in self.statements
        )

    def law(self, world: World, key: Key) -> tuple[Law, list[Value]]:
        for fact in self.problem.laws[key[0]]:
            patterns = fact.subject.args[: len(key) - 1]
            if any(
                pattern.op == "num" and pattern.data != index
                for pattern, index in zip(patterns, key[1:], strict=False)
            ):
                continue
            law, saved = LAWS[str(fact.detail)], dict(world.bound)
            if len(fact.terms) != law.parameters:
                break
            world.bound.update(
                {
                    p.data.space: index
                    for p, index in zip(patterns, key[1:], strict=False)
                    if p.op == "var"
                }
            )
            try:
                return law, [self.compiler(term)(world) for term in fact.terms]
            finally:
                world.bound.update(saved)
        raise unsupported("this distribution", "这个分布")


class Frame:
    """One walk through the outcomes. It branches only on the variables that are asked for."""

    def __init__(
        self, joint: Joint, world: World, measure: Any, averaged: frozenset[str], degree: int
    ) -> None:
        self.joint = joint
        self.world = world
        self.measure = measure
        self.averaged = averaged
        self.degree = degree
        self.parameters: list[Value] = []
        self.outer: Frame | Realisation = world.chance or Realisation(joint, world)
        self.drawn: dict[Key, Draw] = {}
        self.preset: dict[Key, Draw] = {}
        # What it read from the frames around it.
        self.read: dict[Key, Draw] = {}
        self._path: list[list[int]] = []
        self._depth = 0
        self._options: dict[Any, list[Draw]] = {}

    def lookup(self, key: Key) -> Draw:
        return (
            self.outside(key) if self.averaged and key[0] not in self.averaged else self.draw(key)
        )

    def outside(self, key: Key) -> Draw:
        found = self.read[key] = self.outer.lookup(key)
        return found

    def draw(self, key: Key) -> Draw:
        found = self.drawn.get(key)
        if found is None:
            named = key[0] in self.joint.problem.laws
            found = self._from_law(key) if named else self._choose(self._table(key))
            self.drawn[key] = found
        return found

    def _choose(self, options: list[Draw]) -> Draw:
        if self._depth == len(self._path):
            self._path.append([0, len(options)])
        self._depth += 1
        return options[self._path[self._depth - 1][0]]

    def _table(self, key: Key) -> list[Draw]:
        joint, world = self.joint, self.world
        causes = tuple([self.draw(parent).outcome for parent in joint.parents(key)])
        found = self._options.get((key, causes))
        if found is None:
            name = ("#weight", self.measure, key[:1] if joint.is_identical(key[0]) else key, causes)
            outcomes = joint.outcomes(world, key[0])
            # With no parameters, every walk in the world has the same table.
            tables = {} if self.parameters else world.built
            found = tables.get((name, outcomes)) or self._weigh(name, outcomes)
            self._options[key, causes] = tables[name, outcomes] = found
        return found

    def _weigh(self, name: Key, outcomes: range) -> list[Draw]:
        raw = [self.world.weight((*name, outcome), _WEIGHT) for outcome in outcomes]
        if self.parameters:
            raw = [
                each * (1 + wave(self.world, (name, place), self.parameters))
                for place, each in enumerate(raw)
            ]
        total = sum(raw)
        weights = [each / total for each in raw]
        scores = [1 - weights[0], *[-weights[0]] * (len(raw) - 1)]
        return list(map(Draw, outcomes, weights, scores, strict=True))

    def _from_rule(self, law: Law, parameters: list[Value]) -> Draw:
        name = (law, self.degree, *parameters)
        options = self.world.built.get(name)
        if options is None:
            found = rule(law, parameters, self.degree)
            options = self.world.built[name] = [
                Draw(place, weight, score, value)
                for place, (value, weight, score) in enumerate(found, 1)
            ]
        return self._choose(options)

    def _from_law(self, key: Key) -> Draw:
        law, parameters = self.joint.law(self.world, key)
        if all(type(each) in REALS for each in parameters):
            return self._from_rule(law, parameters)
        if law is not LAWS["normal"] or type(parameters[1]) in REALS:
            raise unsupported("this distribution", "这个分布")
        mean, covariance = parameters
        parts = [self._from_rule(law, [0 * ONE, ONE]) for _ in covariance]
        weight = ONE
        for part in parts:
            weight *= part.weight
        value = cholesky(covariance).dot(array([part.value for part in parts], len(parts))) + mean
        return Draw(tuple(part.outcome for part in parts), weight, parts[0].score, value)

    def _weight(self) -> Value:
        weight = ONE
        for draw in self.drawn.values():
            weight = draw.weight if weight is ONE else draw.weight * weight
        if not self.joint.problem.laws or len(self.drawn) < 2:
            return weight
        pairs = [
            sorted(pair) for pair in combinations(self.drawn, 2) if self.joint.are_coupled(*pair)
        ]
        links = [
            self.world.weight(("#coupling", *pair), _COUPLING)
            * self.drawn[pair[0]].score
            * self.drawn[pair[1]].score
            for pair in pairs
        ]
        return weight * (1 + sum(links) / ONE / 2)

    def walk(self, look: Callable[[], Value], work: int) -> Iterator[tuple[Value, Value]]:
        """What `look` sees at each outcome, with its weight."""
        self._path = []
        while True:
            self.world.budget.spend(work + 15 * len(self._path))
            self.drawn, self._depth = dict(self.preset), 0
            self.world.chance = self
            try:
                seen = look()
            finally:
                self.world.chance = self.outer
            if seen is not None:
                yield seen, self._weight()
            while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
                self._path.pop()
            if not self._path:
                return
            self._path[-1][0] += 1


class Realisation:
    """Outside any average, a random variable has the one outcome that the world gives it."""

    def __init__(self, joint: Joint, world: World) -> None:
        self.joint = joint
        self.world = world

    def lookup(self, key: Key) -> Draw:
        outcomes = self.joint.outcomes(self.world, key[0])
        place = int(chances(self.world.seed, key)[0] * len(outcomes))
        if key[0] in self.world.turned:
            place += 1
        return Draw(outcomes[place % len(outcomes)])


class Fixed:
    """Holds some variables at the outcomes that a sum has reached."""

    def __init__(self, outer: Any, fixed: dict[Key, Draw]) -> None:
        self.outer = outer
        self.fixed = fixed

    def lookup(self, key: Key) -> Draw:
        return self.fixed.get(key) or self.outer.lookup(key)
