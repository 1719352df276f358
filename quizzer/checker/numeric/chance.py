"""Expectations, probabilities and sums over outcomes."""

from collections.abc import Callable
from itertools import product
from typing import Any

from gmpy2 import mpfr, mpq

from quizzer.checker.meaning.domain import REAL
from quizzer.checker.meaning.doubt import unsupported
from quizzer.checker.meaning.term import TRUE, Symbol, Term, make
from quizzer.checker.numeric.arithmetic import (
    ONE,
    REALS,
    ZERO,
    Undefined,
    Value,
    bits,
    entries,
    tiny,
)
from quizzer.checker.numeric.compiler import Compiler, builds
from quizzer.checker.numeric.joint import Draw, Fixed, Frame, Joint, Realisation
from quizzer.checker.numeric.laws import LAWS
from quizzer.checker.numeric.series import combine
from quizzer.checker.numeric.world import Code, Key, World
lazy from quizzer.checker.numeric.quadrature import ERROR, integrate, kinks_in, with_steady_parts

_HIGHEST_DEGREE = 12
# The nodes of the second rule reach five standard deviations from the mean.
_TRIAL_DEGREES = (2, 7)
_LINEAR = frozenset(
    ("add", "neg", "T", "entry", "stack", "matrix", "vary", "rounded", "derivative")
)
_MULTIPLYING = frozenset(("mul", "product", "inner", "each"))


def joint_of(compiler: Compiler) -> Joint:
    if "joint" not in compiler.shared:
        compiler.shared["joint"] = Joint(compiler)
    joint: Joint = compiler.shared["joint"]
    return joint


def _around(joint: Joint, world: World) -> Any:
    return world.chance or Realisation(joint, world)


def _keys(compiler: Compiler, term: Term) -> Callable[[World], list[Key]]:
    """The variables that a symbol stands for: itself, its vector, or all its members."""
    inner = term.args[0] if term.op == "random" else term
    symbol: Symbol = inner.data
    if not isinstance(symbol, Symbol) or symbol.space not in compiler.problem.random:
        raise unsupported("the probability of this event", "这个事件的概率")
    count, _, members = compiler.problem.random[symbol.space]
    if symbol.indices < count:
        extent = compiler.range(members)
        return lambda world: [(symbol.space, index) for index in extent(world)]
    if not count:
        only: list[Key] = [(symbol.space,)]
        return lambda world: only
    indices = compiler.indices(inner.args[:count])
    return lambda world: [(symbol.space, *indices(world))]


@builds("random")
def _value(compiler: Compiler, term: Term) -> Code:
    joint, problem, inner = joint_of(compiler), compiler.problem, term.args[0]
    symbol: Symbol = inner.data
    count = problem.random[symbol.space][0]
    keys, values = _keys(compiler, term), joint.values(symbol.space)
    chosen = compiler.index(term.args[1]) if len(term.args) > 1 else None
    counts = problem.domains.get((symbol.space, count), REAL).whole
    components = compiler.indices(inner.args[count : symbol.indices])
    codes: dict[Any, Code] = {}

    def at(outcome: int) -> Code:
        """The symbol under a name of its own for this outcome."""
        space = f"{symbol.space}@{outcome}"
        tables: tuple[dict[Any, Any], ...] = problem.domains, problem.structures
        for table in tables:
            table |= {(space, key[1]): own for key, own in table.items() if key[0] == symbol.space}
        args = inner.args
        if joint.is_identical(symbol.space):
            args = (*[make("num", (), ONE)] * count, *args[count:])
        return compiler(make(inner.op, args, symbol._replace(space=space)))

    def value(world: World) -> Value:
        if symbol.indices < count:
            raise unsupported("a random vector beside its components", "同时出现的随机向量及其分量")
        draw = Draw(chosen(world)) if chosen else _around(joint, world).lookup(keys(world)[0])
        if draw.value is not None:
            place = components(world)
            return entries(draw.value)[place[0] - 1] if place else draw.value
        if values and inner.op == "var" and not symbol.arguments:
            return values[(draw.outcome - 1) % len(values)]
        if counts and inner.op == "var":
            return mpq(draw.outcome)
        if draw.outcome not in codes:
            codes[draw.outcome] = at(draw.outcome)
        return codes[draw.outcome](world)

    return value


def _require_table(compiler: Compiler, term: Term) -> None:
    for symbol in term.symbols:
        if any(
            not LAWS[str(fact.detail)].table for fact in compiler.problem.laws.get(symbol.space, ())
        ):
            raise unsupported(
                "the density of a variable with a named distribution", "已指定分布的变量的密度"
            )


@builds("held")
def _held(compiler: Compiler, term: Term) -> Code:
    """The event that a variable has the outcome that it has outside."""
    keys = _keys(compiler, term.args[0])
    _require_table(compiler, term)

    def holds(world: World) -> bool:
        frame = world.chance
        return all(frame.draw(key).outcome == frame.outside(key).outcome for key in keys(world))

    return holds


@builds("outcome")
def _outcome(compiler: Compiler, term: Term) -> Code:
    keys, index = _keys(compiler, term.args[0]), compiler.index(term.args[1])
    _require_table(compiler, term)
    joint, space = joint_of(compiler), term.args[0].args[0].data.space
    if joint.values(space) or space in compiler.problem.laws:
        return compiler(make("cmp", term.args, "="))
    return lambda world: world.chance.draw(keys(world)[0]).outcome == index(world)


@builds("outcomes")
def _over_outcomes(compiler: Compiler, term: Term) -> Code:
    joint, keys = joint_of(compiler), _keys(compiler, term.args[1])
    body, point, allowed = map(compiler, term.args)
    _require_table(compiler, term.args[1])

    def total(world: World) -> Value:
        outer, found = _around(joint, world), []
        variables = keys(world)
        try:
            for outcomes in product(*[joint.outcomes(world, key[0]) for key in variables]):
                world.budget.spend(term.size)
                world.chance = Fixed(outer, dict(zip(variables, map(Draw, outcomes), strict=True)))
                if allowed(world):
                    found.append(
                        (body(world), point(world) if term.data.startswith("arg") else None)
                    )
        finally:
            world.chance = outer
        return combine(term.data, found)

    return total


def degree_in(term: Term, spaces: set[str], done: dict[Term, float]) -> float:
    """Its degree as a polynomial in those variables: infinite if it is none."""
    if not any(symbol.space in spaces for symbol in term.symbols) or (
        term.op == "expect" and term.args[1] is TRUE and not term.data[1]
    ):
        return 0
    if term not in done:
        degrees = (
            [degree_in(arg, spaces, done) for arg in term.args] if term.op != "random" else [1]
        )
        exponent = (
            term.args[1].data
            if term.op in ("pow", "matrix power") and term.args[1].op == "num"
            else None
        )
        adding = term.op in _LINEAR or term.op in ("random", "expect") or term.data == "tr"
        if (
            adding
            or (term.op == "over" and term.data[0] == "sum")
            or (term.op == "div" and not degrees[1])
        ):
            done[term] = max(degrees)
        elif term.op in _MULTIPLYING:
            done[term] = sum(degrees)
        elif exponent is not None and exponent >= 0 and exponent.denominator == 1:
            done[term] = degrees[0] * int(exponent)
        elif term.op == "cases" and not any(degrees[1::2]):
            done[term] = max(degrees)
        else:
            done[term] = float("inf") if any(degrees) else 0
    return done[term]


def _as_polynomial(frame: Frame, summed: Callable[[], Value]) -> Value | None:
    """The average, if rules with different nodes agree on it to the last digits."""
    world, found = frame.world, []
    reach, degree, frame.preset = world.reach, frame.degree, {}
    try:
        for frame.degree in _TRIAL_DEGREES:
            found.append(summed())
    except ArithmeticError:
        return None
    finally:
        world.reach, frame.degree = reach, degree
    if not all(type(each) in REALS for each in found):
        return None
    return found[0] if abs(found[0] - found[1]) < tiny(bits() - 40) * abs(found[0]) else None


def _by_density(
    compiler: Compiler, term: Term, space: str
) -> Callable[[Frame, Callable[[], Value]], Value]:
    """Averages over one continuous variable by quadrature."""
    kinks = [compiler(kink) for kink in kinks_in(term, lambda kink: "random" in kink.ops)]
    # The logarithm of a normal density is a polynomial, though its form does not show it.
    may_be_polynomial = "log" in term.ops and not kinks and len(compiler.problem.random) == 1

    def average(frame: Frame, summed: Callable[[], Value]) -> Value:
        world = frame.world
        law, parameters = frame.joint.law(world, (space,))
        if law.density is None or len(entries(parameters[0])) > 1:
            raise unsupported("this average", "这个期望")
        if not law.valid(*parameters):
            raise Undefined

        def at(value: Value, look: Callable[[], Value]) -> Value:
            frame.preset = {(space,): Draw(value, value=value)}
            return look()

        def crossing(kink: Code) -> Callable[[Value], Value]:
            return lambda value: at(value, lambda: next(frame.walk(lambda: kink(world), 5))[0])

        world.steady.clear()
        if may_be_polynomial and law is LAWS["normal"] and (exact := _as_polynomial(frame, summed)):
            return exact
        reach, ends = world.reach, map(mpfr, law.support(*parameters))
        density = law.density(*parameters)
        found = integrate(
            lambda value: at(value, summed) * density(value),
            *ends,
            list(map(crossing, kinks)),
        )  # type: ignore[call-arg]
        world.reach, world.error = reach, max(world.error, ERROR)
        return found

    return average


@builds("expect")
@builds("prob")
def _average(compiler: Compiler, term: Term) -> Code:
    joint, problem = joint_of(compiler), compiler.problem
    body, condition, *parameters = map(compiler, term.args)
    is_conditional = term.args[1] is not TRUE
    is_event = term.op == "prob"
    measure, averaged = (term.data, frozenset()) if is_event else term.data
    continuous = {
        space for space, facts in problem.laws.items() if not LAWS[str(facts[0].detail)].table
    }
    degree = max(degree_in(arg, continuous, {}) for arg in term.args[:2])
    by_density = None
    if degree > _HIGHEST_DEGREE:
        (space, *others) = continuous & {symbol.space for symbol in term.symbols}
        if (
            others
            or problem.random[space][0]
            or (len(problem.random) > 1 and not problem.independence)
        ):
            raise unsupported(
                "this average over several continuous variables", "对多个连续随机变量的这种期望"
            )
        by_density, degree = _by_density(compiler, term, space), 0
        body = compiler(with_steady_parts(term.args[0]))
    # One degree more for the dependence, and for a variable that is the mean of another.
    degree = int(degree) + 1
    names, work = sorted(compiler.free_names(term)), term.size

    def weighed(frame: Frame, look: Callable[[], Value]) -> Value:
        def summed() -> Value:
            total = None
            for seen, weight in frame.walk(look, work):
                part = seen if weight is ONE else seen * weight
                total = part if total is None else total + part
            return ZERO if total is None else total

        return by_density(frame, summed) if by_density else summed()

    def average(world: World) -> Value:
        name = (
            None
            if world.varied or world.shifts
            else (term, *[world.bound.get(each) for each in names])
        )
        outer = _around(joint, world)
        for read, found in world.built.get(name, ()):
            if all(outer.lookup(key).outcome == draw.outcome for key, draw in read.items()):
                return found
        frame = Frame(joint, world, measure, averaged, degree)
        frame.parameters = [entry for code in parameters for entry in entries(code(world))]

        def seen() -> Value:
            if is_conditional and not condition(world):
                return None
            return (ONE if body(world) else None) if is_event else body(world)

        found = weighed(frame, seen)
        if is_conditional:
            found = found / weighed(frame, lambda: ONE if condition(world) else None)
        if name:
            world.built.setdefault(name, []).append((frame.read, found))
        return found

    return average
