"""Real functions in floats of many digits. Where there is no value they raise ArithmeticError."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any

import gmpy2
from gmpy2 import get_context, mpfr, mpq

from quizzer.checker.meaning.doubt import too_large

# A real is an mpq while it is exact, and otherwise an mpfr. A vector or a matrix is a
# two-dimensional NumPy array of reals, never one by one.
Value = Any
REALS = frozenset((mpfr, mpq))
ZERO, ONE = mpq(0), mpq(1)
BITS = 192
MOST_BITS = 70_000
_EXACT_BITS = 400_000
_LONGEST_SUM = 20_000
_EXACT_FACTORIAL = 20_000


class Undefined(ArithmeticError):
    pass


def precision(bits: int) -> AbstractContextManager[Any]:
    context: AbstractContextManager[Any] = gmpy2.context(
        precision=bits, trap_invalid=True, trap_divzero=True, trap_overflow=True
    )
    return context


def bits() -> int:
    return int(get_context().precision)


@lru_cache(maxsize=256)
def tiny(exponent: int) -> Value:
    return gmpy2.div_2exp(mpfr(1), exponent)


def entries(value: Value) -> list[Value]:
    return [value] if type(value) in REALS else list(value.flat)


def magnitude(value: Value) -> int:
    """How many bits lie between it and 1."""
    if type(value) is mpq:
        return max(value.numerator.bit_length(), value.denominator.bit_length())  # type: ignore[no-any-return]
    return abs(int(gmpy2.get_exp(value))) if gmpy2.is_regular(value) else 0


def bounded(value: Value) -> Value:
    """A fraction too long to go on with becomes a float."""
    return mpfr(value) if type(value) is mpq and magnitude(value) > _LONGEST_SUM else value


def is_whole(value: Value) -> bool:
    return bool(value.denominator == 1 if type(value) is mpq else value.is_integer())


def whole(value: Value) -> int:
    if type(value) not in REALS or not is_whole(value):
        raise Undefined
    if abs(value) > 1 << 62:
        raise too_large()
    return int(value)


def raise_to(base: Value, exponent: Value) -> Value:
    if type(exponent) is mpq and exponent.denominator == 1:
        count = exponent.numerator
        if type(base) is mpq and abs(count) * magnitude(base) > _EXACT_BITS:
            base = mpfr(base)
        return base**count
    return mpfr(base) ** exponent


def factorial(value: Value) -> Value:
    if value < 0:
        raise Undefined
    if is_whole(value) and value <= _EXACT_FACTORIAL:
        return mpq(gmpy2.fac(int(value)))
    return gamma(value + 1)


def gamma(value: Value) -> Value:
    if bits() > 5000 and not is_whole(value):
        raise Undefined
    if bits() > 5000 and value > _EXACT_FACTORIAL:
        raise too_large()
    return gmpy2.gamma(value)


def binomial(top: Value, bottom: Value) -> Value:
    if is_whole(top) and is_whole(bottom) and 0 <= top <= _EXACT_FACTORIAL:
        return mpq(gmpy2.comb(int(top), int(bottom))) if 0 <= bottom <= top else ZERO
    return gamma(top + 1) / (gamma(bottom + 1) * gamma(top - bottom + 1))


def root(value: Value, degree: Value) -> Value:
    if value < 0 and is_whole(degree) and int(degree) % 2:
        return -root(-value, degree)
    return mpfr(value) ** (1 / degree)


def square_root(value: Value) -> Value:
    if type(value) is mpq and value >= 0:
        top, bottom = value.numerator, value.denominator
        if gmpy2.is_square(top) and gmpy2.is_square(bottom):
            return mpq(gmpy2.isqrt(top), gmpy2.isqrt(bottom))
    return gmpy2.sqrt(value)


def floor(value: Value) -> Value:
    if type(value) is mpq:
        return mpq(value.numerator // value.denominator)
    if magnitude(value) > bits() and abs(value) > 1:
        raise Undefined
    nearest = round(value)
    return mpq(nearest if near(value, mpq(nearest)) else gmpy2.floor(value))


def sign(value: Value) -> Value:
    if type(value) is mpfr and 0 < abs(value) < tiny(bits() - 24):
        # It may be a zero that rounding has moved.
        raise Undefined
    return mpq(gmpy2.sign(value))


def near(left: Value, right: Value) -> bool:
    """Equal but for the last few bits."""
    if left == right:
        return True
    if type(left) is mpq and type(right) is mpq:
        return False
    return bool(gmpy2.mul_2exp(mpfr(abs(left - right)), bits() - 24) < abs(left))


def _periodic(function: Callable[[Value], Value]) -> Callable[[Value], Value]:
    def reduced(value: Value) -> Value:
        if not -1e40 < value < 1e40:
            raise Undefined
        return function(value)

    return reduced


def _remembering(function: Callable[[Value], Value]) -> Callable[[Value], Value]:
    """The links of a chain, and the retries of a link, ask for the same values again."""
    known = lru_cache(maxsize=1 << 13, typed=True)(lambda value, _bits: function(value))
    return lambda value: known(value, get_context().precision)


exp, log = _remembering(gmpy2.exp), _remembering(gmpy2.log)
sin, cos, tan = _periodic(gmpy2.sin), _periodic(gmpy2.cos), _periodic(gmpy2.tan)

FUNCTIONS: dict[str, Callable[..., Value]] = {
    "exp": exp,
    "log": log,
    "sqrt": square_root,
    "root": root,
    "sin": sin,
    "cos": cos,
    "tan": tan,
    "cot": lambda x: cos(x) / sin(x),
    "sec": lambda x: 1 / cos(x),
    "csc": lambda x: 1 / sin(x),
    "arcsin": gmpy2.asin,
    "arccos": gmpy2.acos,
    "arctan": gmpy2.atan,
    "arccot": lambda x: gmpy2.const_pi() / 2 - gmpy2.atan(x),
    "sinh": gmpy2.sinh,
    "cosh": gmpy2.cosh,
    "tanh": gmpy2.tanh,
    "coth": gmpy2.coth,
    "sech": gmpy2.sech,
    "csch": gmpy2.csch,
    "arsinh": gmpy2.asinh,
    "arcosh": gmpy2.acosh,
    "artanh": gmpy2.atanh,
    "erf": gmpy2.erf,
    "abs": abs,
    "sign": sign,
    "floor": floor,
    "ceil": lambda x: -floor(-x),
    "mod": lambda x, y: x - y * floor(x / y),
    "factorial": factorial,
    "gamma": gamma,
    "binom": binomial,
    "max": lambda *values: max(values),
    "min": lambda *values: min(values),
    "sigmoid": lambda x: 1 / (1 + gmpy2.exp(-x)),
    "softplus": lambda x: gmpy2.log1p(gmpy2.exp(x)),
    "relu": lambda x: max(x, ZERO),
    "logit": lambda x: gmpy2.log(x / (1 - x)),
}
# These can be far larger or smaller than their argument, or differ from a limit by as little.
GROWING = frozenset(("exp", "sinh", "cosh", "sech", "csch", "factorial", "gamma", "binom"))
SATURATING = frozenset(("tanh", "coth", "erf", "sigmoid", "softplus"))
# An identity with one of these may hold on one stretch of values and fail on the next.
KINKED = frozenset(
    ("abs", "sign", "floor", "ceil", "mod", "max", "min", "relu", "cases", "sqrt", "root",
     "arcsin", "arccos", "arctan", "arccot", "arcosh", "norm")
)  # fmt: skip
