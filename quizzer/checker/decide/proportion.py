"""`∝` and `+ const`: the sides may differ by what is free of the head's variables."""

from contextlib import suppress

from gmpy2 import mpfr

from quizzer.checker.decide.equality import in_every_world, no_values
from quizzer.checker.decide.gaps import gap
from quizzer.checker.decide.outcome import Outcome, unknown
from quizzer.checker.decide.trial import Trial
from quizzer.checker.meaning.doubt import Undecided
from quizzer.checker.meaning.term import Symbol
from quizzer.checker.numeric.arithmetic import REALS, Undefined, Value, entries
from quizzer.checker.numeric.world import World
from quizzer.text import Text

_NAME_VARIABLE = Text(
    "Start the chain with a function of the variable, such as g(θ) or P(c|x).",
    "请在链首写出自变量，如 g(θ) 或 P(c|x)。",
)


def elsewhere(trial: Trial, world: World, spaces: set[str], shift: int = 1000) -> World:
    """The same world with other values of the variables."""
    other = World(trial.problem, world.seed, world.style, world.budget)
    fresh = World(trial.problem, world.seed + shift, world.style, world.budget)
    other.bound, other.atoms, other.domains = (
        dict(world.bound),
        dict(world.atoms),
        dict(world.domains),
    )
    for key, domain in world.domains.items():
        if key[0] in spaces and key[0] not in trial.problem.sizes:
            other.atoms[key] = fresh.atom(key, domain)
    for space in spaces & set(trial.problem.indices):
        values = trial.compiler.range(trial.problem.indices[space])(world)
        other.bound[space] = values[(values.index(world.bound[space]) + 1) % len(values)]
    other.tied = world.tied
    other.turned = frozenset(spaces)
    if trial.constraints and not trial.constraints.hold(other):
        raise Undefined
    return other


def _free_of(trial: Trial, spaces: set[str]) -> Outcome:
    additive = trial.problem.relation == "+c"
    read = {symbol.space for each in trial.problem.constraints for symbol in each.symbols}
    if trial.solving and spaces & read:
        return no_values(trial)

    def test(world: World) -> tuple[Value, Value] | None:
        left, right = trial.left(world), trial.right(world)
        other = elsewhere(trial, world, spaces)

        def crossed(first: World, second: World) -> Value:
            second.forget()
            a, b = trial.left(first), trial.right(second)
            world.error = max(world.error, other.error)
            return a + b if additive else a * b

        if not additive and (not any(entries(left)) or not any(entries(right))):
            if any(entries(left)) or any(entries(right)):
                return left, right
            raise Undefined
        sign = gap(trial, world, lambda _: crossed(world, other), lambda _: crossed(other, world))[
            0
        ]
        return (left, right) if sign else None

    return in_every_world(trial, test)


def _is_affine(trial: Trial, spaces: set[str]) -> bool:
    """Whether a factor and an added term together take one side to the other."""

    def test(world: World) -> tuple[Value, Value] | None:
        left, right = trial.left(world), trial.right(world)
        others = [elsewhere(trial, world, spaces, shift) for shift in (1000, 2000)]
        (a, b), (c, d) = ((trial.left(each) - left, trial.right(each) - right) for each in others)
        if a * b <= 0 or a == c:
            return left, right
        return None if abs(a * d - b * c) <= 1e-12 * abs(a * d) else (left, right)

    with suppress(Undecided):
        return in_every_world(trial, test).verdict == "ok"
    return False


def _parallel(trial: Trial) -> Outcome:
    def test(world: World) -> tuple[Value, Value] | None:
        left, right = trial.left(world), trial.right(world)
        sign = gap(
            trial,
            world,
            lambda _: trial.left(world) * entries(trial.right(world))[0],
            lambda _: trial.right(world) * mpfr(entries(trial.left(world))[0]),
        )[0]
        return (left, right) if sign else None

    return in_every_world(trial, test)


def _is_array(trial: Trial) -> bool:
    for world in trial.worlds(("positive",), 4):
        try:
            return any(type(trial.left(world)) not in REALS for _ in trial.every(world))
        except ArithmeticError:
            continue
    return False


def _spaces(symbols: set[Symbol]) -> set[str]:
    return {symbol.space for symbol in symbols}


def proportional(trial: Trial) -> Outcome:
    problem = trial.problem
    if problem.relation == "∝" and _is_array(trial):
        return _parallel(trial)
    left, right = _spaces(problem.left.symbols), _spaces(problem.right.symbols)
    named: set[str] = set()
    for variable in problem.variables:
        # In `P(C_k | x)` it is k that varies.
        indices = _spaces(variable.symbols - {variable.data}) & set(problem.indices)
        is_value = problem.random.get(variable.data.space, (1,))[0] == 0
        named |= indices if indices and is_value else {variable.data.space}
    if named & (left | right):
        outcome = _free_of(trial, named)
        if outcome.verdict == "wrong":
            what = ("difference", "差") if problem.relation == "+c" else ("ratio", "比")
            names = ", ".join(sorted(named))
            outcome.reason = Text(
                f"the {what[0]} of the two sides depends on {names}",
                f"两边之{what[1]}随 {names} 变化",
            )
            outcome.is_affine = problem.relation == "∝" and _is_affine(trial, named)
        return outcome
    shared = (left & right) - set(problem.sizes)
    if not shared or _free_of(trial, shared).verdict != "ok":
        if shared and all(_free_of(trial, {space}).verdict == "wrong" for space in shared):
            outcome = _free_of(trial, shared)
            outcome.is_affine = problem.relation == "∝" and any(
                _is_affine(trial, {space}) for space in sorted(shared)
            )
            return outcome
        return unknown(
            "it is not clear which variable is meant", "不清楚是关于哪个变量", _NAME_VARIABLE
        )
    return Outcome("ok")
