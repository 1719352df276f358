"""Turns a term into a function of a world. Sums, calculus and chance add their ops to `OPS`."""

import operator
from collections.abc import Callable
from importlib import import_module
from typing import Any

import gmpy2
from gmpy2 import mpfr, mpq

from quizzer.checker.meaning.doubt import unsupported
from quizzer.checker.meaning.problem import Problem
from quizzer.checker.meaning.term import Term, parts_of
from quizzer.checker.numeric import arithmetic
from quizzer.checker.numeric.arithmetic import (
    MOST_BITS,
    REALS,
    ZERO,
    Undefined,
    Value,
    entries,
    magnitude,
    near,
    raise_to,
    whole,
)
from quizzer.checker.numeric.world import Code, World
lazy from quizzer.checker.numeric.matrices import each

Builder = Callable[["Compiler", Term], Code]
Extent = Callable[[World], range]
OPS: dict[str, Builder] = {}
# Where the other ops are, so that a scalar step imports none of it.
_MODULES = {
    "symbols": ("var", "array", "vary", "each call"),
    "linear": ("T", "product", "matrix power", "norm", "inner", "each", "matrix", "fill", "entry",
               "stack", "whole call"),
    "series": ("over",),
    "calculus": ("derivative", "limit"),
    "quadrature": ("integral", "steady"),
    "optimum": ("optimum",),
    "chance": ("expect", "prob", "held", "outcome", "outcomes", "random"),
}  # fmt: skip
_HOMES = {op: module for module, ops in _MODULES.items() for op in ops}
_LONGEST_RANGE = 100_000
_WORTH_KEEPING = frozenset(
    ("array", "stack", "product", "over", "matrix power", "whole call", "norm", "inner", "fill",
     "derivative")
)  # fmt: skip
# With one of these in it, a term can change its value while the atoms stay as they are.
RESTLESS = frozenset(("vary", "rounded", "random", "expect", "prob", "held", "outcome", "outcomes"))


def _is_at_rest(term: Term) -> bool:
    """A derivative is at rest too, where nothing but itself varies what is in it."""
    if term.op != "derivative" or term.ops & RESTLESS != {"vary"}:
        return term.ops.isdisjoint(RESTLESS)
    return all(each.data[0] == term.args[1].data[0] for each in parts_of("vary", term))


def builds(op: str) -> Callable[[Builder], Builder]:
    def register(builder: Builder) -> Builder:
        OPS[op] = builder
        return builder

    return register


def builder_of(op: str) -> Builder:
    if op not in OPS:
        if op not in _HOMES:
            raise unsupported("this notation here", "此处的这种记号")
        import_module(f"quizzer.checker.numeric.{_HOMES[op]}")
    return OPS[op]


class Compiler:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.done: dict[Term, Code] = {}
        # The bits in the literals: a sum must be that much more precise to show them all.
        self.literal_bits = 0
        # The most bits in one constant. A method that resolves fewer may overlook it.
        self.finest = 0
        # The conditions with = or ≠ whose sides have been equal in some world.
        self.met: set[Term] = set()
        self._free: dict[Term, frozenset[str]] = {}
        self._indices: dict[Term, Callable[[World], int]] = {}
        self._ranges: dict[Term, Extent] = {}
        # What the ops of one module share.
        self.shared: dict[str, Any] = {}

    def __call__(self, term: Term) -> Code:
        code = self.done.get(term)
        if code is None:
            code = (OPS.get(term.op) or builder_of(term.op))(self, term)
            if term.op in _WORTH_KEEPING and _is_at_rest(term):
                code = self._keeping(term, code)
            self.done[term] = code
        return code

    def release(self) -> None:
        """Lets go of its code, which refers back to it and would wait for the garbage collector."""
        for table in (self.done, self._indices, self._ranges, self.shared):
            table.clear()

    def free_names(self, term: Term) -> frozenset[str]:
        """The indices and bound variables on which its value depends."""
        names = self._free.get(term)
        if names is None:
            if "bound" not in term.ops and not self.problem.indices:
                return frozenset()
            names = frozenset().union(*map(self.free_names, term.args))
            if term.op == "bound":
                names = frozenset((term.data,))
            elif term.op == "var" and term.data.space in self.problem.indices:
                names |= {term.data.space}
            elif term.op == "stack":
                names -= set(term.data)
            elif term.op == "over":
                names -= {term.data[1]} - self.free_names(term.args[1])
            self._free[term] = names
        return names

    def _keeping(self, term: Term, code: Code) -> Code:
        names = sorted(self.free_names(term))
        read = frozenset([symbol.space for symbol in term.symbols])

        def kept(world: World) -> Value:
            key = (term, *map(world.bound.get, names)) if names else term
            values = world.kept.get(read)
            if values is None:
                values = world.kept[read] = {}
            value = values.get(key)
            if value is None:
                value = values[key] = code(world)
            return value

        return kept

    def index(self, term: Term) -> Callable[[World], int]:
        return self._indices.get(term) or self._indices.setdefault(term, self._index(term))

    def _index(self, term: Term) -> Callable[[World], int]:
        name = term.data if term.op == "bound" else term.data.name if term.op == "var" else ""
        if term.op == "bound" or name in self.problem.indices:
            return lambda world: value if type(value := world.bound[name]) is int else whole(value)
        if term.op == "num" and term.data.denominator == 1:
            literal = whole(term.data)
            return lambda world: literal
        code = self(term)
        return lambda world: whole(code(world))

    def indices(self, terms: tuple[Term, ...]) -> Callable[[World], tuple[int, ...]]:
        if not terms:
            return _no_indices
        codes = [self.index(term) for term in terms]
        if len(codes) == 1:
            only = codes[0]
            return lambda world: (only(world),)
        if len(codes) == 2:
            row, column = codes
            return lambda world: (row(world), column(world))
        return lambda world: tuple([code(world) for code in codes])

    def range(self, term: Term) -> Extent:
        return self._ranges.get(term) or self._ranges.setdefault(term, self._range(term))

    def _range(self, term: Term) -> Extent:
        first, last = map(self.index, term.args)

        def values(world: World) -> range:
            found = range(first(world), last(world) + 1)
            if found.stop - found.start > _LONGEST_RANGE:
                world.budget.spend(1 << 60)
            return found

        def settled(world: World) -> range:
            found = world.ranges.get(term)
            if found is None:
                found = values(world)
                if not found and term.symbols:
                    # A sum from k + 1 to n takes it for granted that k < n.
                    raise Undefined
                world.ranges[term] = found
            return found

        sizes = self.problem.sizes
        is_settled = "bound" not in term.ops and all(each.space in sizes for each in term.symbols)
        return settled if is_settled else values


def _no_indices(world: World) -> tuple[int, ...]:
    return ()


def elementwise(function: Callable[..., Value], *values: Value) -> Value:
    return each(function, *values)


@builds("num")
def _number(compiler: Compiler, term: Term) -> Code:
    value = term.data
    size = magnitude(value)
    compiler.literal_bits += size
    if size > compiler.finest:
        compiler.finest = size
    return lambda world: value


@builds("rounded")
def _rounded(compiler: Compiler, term: Term) -> Code:
    """A computed decimal, or a defined name whose value was once shown as one."""
    key = term.data
    code = compiler(term.args[0])
    return lambda world: code(world) + world.shifts.get(key, ZERO)


@builds("const")
def _constant(compiler: Compiler, term: Term) -> Code:
    if term.data == "pi":
        return lambda world: gmpy2.const_pi()
    return (lambda world: gmpy2.exp(1)) if term.data == "e" else lambda world: mpfr("inf")


@builds("bound")
def _bound(compiler: Compiler, term: Term) -> Code:
    name = term.data
    return lambda world: mpq(value) if type(value := world.bound[name]) is int else value


@builds("add")
def _add(compiler: Compiler, term: Term) -> Code:
    first, *rest = map(compiler, term.args)
    if len(rest) == 1:
        second = rest[0]
        if term.args[1].op == "neg":
            second = compiler(term.args[1].args[0])
            return lambda world: first(world) - second(world)
        return lambda world: first(world) + second(world)

    def total(world: World) -> Value:
        value = first(world)
        for code in rest:
            value = value + code(world)
        return value

    return total


@builds("neg")
def _negate(compiler: Compiler, term: Term) -> Code:
    code = compiler(term.args[0])
    return lambda world: -code(world)


@builds("mul")
def _multiply(compiler: Compiler, term: Term) -> Code:
    first, *rest = map(compiler, term.args)
    if "log" in term.ops:
        return _times_logarithm(first, rest)
    if len(rest) == 1:
        second = rest[0]
        return lambda world: first(world) * second(world)

    def product(world: World) -> Value:
        value = first(world)
        for code in rest:
            value = value * code(world)
        return value

    return product


def _times_logarithm(first: Code, rest: list[Code]) -> Code:
    def product(world: World) -> Value:
        value = first(world)
        for code in rest:
            try:
                value = value * code(world)
            except ZeroDivisionError:
                # Entropies count 0 log 0 as 0, in hand arithmetic and at labels of 0 and 1.
                if value != 0 or world.movable():
                    raise
        return value

    return product


@builds("div")
def _divide(compiler: Compiler, term: Term) -> Code:
    top, bottom = map(compiler, term.args)
    return lambda world: top(world) / bottom(world)


@builds("pow")
def _power(compiler: Compiler, term: Term) -> Code:
    base, exponent = map(compiler, term.args)
    inner, outer = term.args
    if outer.op == "num" and outer.data in (2, 3, -1) and inner.symbols:
        count = int(outer.data)
        if "pow" not in inner.ops or inner.size < 12:
            if count == 2:
                return lambda world: (value := base(world)) * value
            return lambda world: base(world) ** count
    note = _noting_size(compiler, term)

    def raised(world: World) -> Value:
        low, high = base(world), exponent(world)
        if type(low) not in REALS or type(high) not in REALS:
            return elementwise(raise_to, low, high)
        value = raise_to(low, high)
        return note(world, value, bool(low))

    return raised


def _noting_size(compiler: Compiler, term: Term) -> Callable[[World, Value, bool], Value]:
    """For a result that can be huge or tiny: the world needs more digits, and pays for them."""
    is_constant = not term.symbols and "bound" not in term.ops

    def note(world: World, value: Value, is_nonzero: bool) -> Value:
        size = magnitude(value) if value or not is_nonzero else MOST_BITS
        if size > world.reach:
            world.reach = size
        if size > 1000 and type(value) is mpq:
            world.budget.spend(size // 20)
        if is_constant and size > compiler.finest:
            compiler.finest = size
        return value

    return note


@builds("call")
def _call(compiler: Compiler, term: Term) -> Code:
    name = term.data
    function = arithmetic.FUNCTIONS.get(name)
    if function is None:
        raise unsupported(name, name)
    codes = [compiler(arg) for arg in term.args]
    growing, saturating = name in arithmetic.GROWING, name in arithmetic.SATURATING
    note = _noting_size(compiler, term)
    if len(codes) > 1:

        def of_several(world: World) -> Value:
            values = [code(world) for code in codes]
            if all(type(value) in REALS for value in values):
                return note(world, function(*values), False) if growing else function(*values)
            return elementwise(function, *values)

        return of_several
    code = codes[0]

    def of_one(world: World) -> Value:
        argument = code(world)
        if type(argument) not in REALS:
            value = elementwise(function, argument)
            if growing or saturating:
                farthest = min(max(map(abs, argument.flat)), MOST_BITS)
                world.reach = max(world.reach, int(3 * farthest))
            return value
        value = function(argument)
        if growing:
            return note(world, value, argument != 0)
        if saturating:
            size = int(min(abs(argument), MOST_BITS) ** (2 if name == "erf" else 1) * 3)
            world.reach = max(world.reach, size)
        return value

    return of_one


_ORDERS = {"<": operator.lt, "≤": operator.le, ">": operator.gt, "≥": operator.ge}


def _related(left: Value, relation: str, right: Value) -> bool:
    if near(left, right):
        return relation in "=≤≥"
    return relation == "≠" or (relation != "=" and _ORDERS[relation](left, right))


def paired(left: Value, right: Value) -> list[tuple[Value, Value]]:
    """The entries of two values side by side. A real stands beside every entry of an array."""
    lefts, rights = entries(left), entries(right)
    if len(lefts) == 1 or len(rights) == 1:
        return [(first, second) for first in lefts for second in rights]
    if len(lefts) != len(rights):
        raise Undefined
    return list(zip(lefts, rights, strict=True))


@builds("cmp")
def _compare(compiler: Compiler, term: Term) -> Code:
    left, right = map(compiler, term.args)
    relation = term.data
    enough = any if relation == "≠" else all

    def holds(world: World) -> bool:
        if term in world.pretended:
            return relation in "=≤≥"
        first, second = left(world), right(world)
        if type(first) in REALS and type(second) in REALS:
            return _related(first, relation, second)
        return enough(_related(a, relation, b) for a, b in paired(first, second))

    def watched(world: World) -> bool:
        found = holds(world)
        if found == (relation == "=") and not world.pretended:
            compiler.met.add(term)
        return found

    return watched if relation in "=≠" else holds


@builds("and")
@builds("or")
def _connect(compiler: Compiler, term: Term) -> Code:
    codes = [compiler(arg) for arg in term.args]
    enough = all if term.op == "and" else any
    return lambda world: enough(code(world) for code in codes)


@builds("not")
def _deny(compiler: Compiler, term: Term) -> Code:
    code = compiler(term.args[0])
    return lambda world: not code(world)


@builds("cases")
def _cases(compiler: Compiler, term: Term) -> Code:
    codes = [compiler(arg) for arg in term.args]
    branches = list(zip(codes[::2], codes[1::2], strict=True))

    def chosen(world: World) -> Value:
        for value, condition in branches:
            if condition(world):
                return value(world)
        raise Undefined

    return chosen
