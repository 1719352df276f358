"""One choice of sizes and values. Each value is drawn when first needed, from its name alone."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from gmpy2 import mpfr, mpq

from quizzer.checker.meaning.domain import REAL, Domain
from quizzer.checker.meaning.doubt import too_large
from quizzer.checker.meaning.problem import Problem
from quizzer.checker.meaning.term import Term
from quizzer.checker.numeric.arithmetic import MOST_BITS, Value, is_whole, precision
from quizzer.checker.numeric.arithmetic import bits as present_bits

# A space, then the indices of one real entry.
Key = tuple[Any, ...]
Code = Callable[["World"], Value]

# Neighbouring sizes differ, in both orders; then come a larger size, and equal sizes.
SIZES = (
    (3, 2, 4, 2, 3), (2, 4, 3, 4, 2), (4, 3, 2, 3, 3), (5, 2, 3, 2, 2), (2, 5, 3, 4, 2),
    (3, 3, 3, 3, 3), (3, 4, 2, 2, 4), (2, 2, 2, 2, 2),
)  # fmt: skip
# Solving equations costs the square of the entries, and a first small world refutes most slips.
SMALL_SIZES = (
    (2, 2, 2, 2, 2), (3, 2, 2, 3, 2), (2, 3, 3, 2, 2), (3, 3, 2, 2, 3), (2, 2, 3, 3, 2),
    (3, 3, 3, 3, 3),
)  # fmt: skip
_SMALL_COUNT = Domain(2, 4, True, True, True)
# Styles whose values tie with each other, or with the ends of their domains.
TYING = frozenset(("whole", "edge", "same", "landmark", "plain"))
EXTREME = frozenset(("far", "huge", "vast"))
FAR_FROM_ONE = ("wide", "large", *EXTREME)
_LARGEST_WHOLE = 3000


class Budget:
    """Work is counted in evaluated terms, not in time, so that a verdict never depends on load."""

    __slots__ = ("floor", "left", "rate", "shortfalls")

    def __init__(self, work: int) -> None:
        self.left = work
        self.floor = 0
        # Each term costs more when it is worked out to more digits.
        self.rate = 1
        # How often it has refused some work.
        self.shortfalls = 0

    def spend(self, work: int) -> None:
        self.left -= work * self.rate
        if self.left < self.floor:
            self.shortfalls += 1
            raise too_large()

    def foresee(self, work: int) -> None:
        """Gives up now on work that would run out of budget before it was done."""
        if self.left - work < self.floor:
            self.shortfalls += 1
            raise too_large()

    def ration(self, share: float) -> None:
        """Allows only this share of what is left, until another is named."""
        self.floor = int(max(self.left, 0) * (1 - share))


class World:
    def __init__(
        self,
        problem: Problem,
        seed: int,
        style: str,
        budget: Budget,
        landmarks: tuple[float, ...] = (),
        sizes: tuple[tuple[int, ...], ...] = SIZES,
    ) -> None:
        self.seed = seed
        self.style = style
        self.budget = budget
        self.landmarks = landmarks
        self.atoms: dict[Key, Value] = {}
        self.domains: dict[Key, Domain] = {}
        # Results built from the atoms. Those in `kept` are filed by the spaces that they read.
        self.built: dict[Any, Value] = {}
        self.kept: dict[frozenset[str], dict[Any, Value]] = {}
        # The two tables above, for each other precision that has been worked to.
        self._shelved: dict[int, tuple[dict[Any, Value], dict[frozenset[str], Any]]] = {}
        # The parts of the present integrand that are the same at all its nodes.
        self.steady: dict[Term, Value] = {}
        self.ranges: dict[Term, range] = {}
        self.bound: dict[str, Any] = {}
        # For each derivative or optimiser at work, the entries that it has changed.
        self.varied: dict[int, dict[Key, Value]] = {}
        self.chance: Any = None
        # The random variables that take their next outcome in place of the one drawn.
        self.turned: frozenset[str] = frozenset()
        # The most bits by which a value has strayed from 1: a sum must be that much more precise.
        self.reach = 0
        # The relative error of the least exact method used, such as a quadrature.
        self.error = 0.0
        # The shift of each rounded decimal.
        self.shifts: dict[Any, Value] = {}
        # The few values that some spaces are drawn from, so that equations between them come true.
        self.tied: dict[str, tuple[Value, ...]] = {}
        # The conditions whose sides are taken to be equal, whatever their values.
        self.pretended: frozenset[Term] = frozenset()
        pattern = sizes[seed % len(sizes)]
        for place, space in enumerate(problem.sizes):
            domain = problem.domains.get((space, 0), REAL)
            size = pattern[(place + place // len(pattern)) % len(pattern)]
            if domain.values:
                size = domain.values[seed % len(domain.values)]
            elif not domain.holds(size):
                first, last = _whole_ends(domain)
                size = min(first + size - 2, last) if first > size else last
            self.atoms[space,] = mpq(size)
            self.domains[space,] = _SMALL_COUNT

    def atom(self, key: Key, domain: Domain) -> Value:
        value = self.atoms.get(key)
        if value is None:
            if self.tied and key[0] in self.tied and not domain.values:
                pool = [each for each in self.tied[key[0]] if not domain.whole or is_whole(each)]
                domain = domain._replace(values=tuple(filter(domain.holds, pool)))
            value = self.atoms[key] = _draw(self.seed, self.style, key, domain, self.landmarks)
            self.domains[key] = domain
        return value

    def weight(self, key: Key, domain: Domain) -> Value:
        """An atom that is never at an extreme, whatever the style of the world."""
        if key not in self.atoms:
            self.atoms[key], self.domains[key] = _draw(self.seed, "mixed", key, domain, ()), domain
        return self.atoms[key]

    def move(self, values: dict[Key, Value]) -> None:
        self.atoms.update(values)
        self.reach = 0
        self.built.clear()
        self._shelved.clear()
        if self.kept:
            moved = {key[0] for key in values}
            self.kept = {read: kept for read, kept in self.kept.items() if read.isdisjoint(moved)}

    def forget(self) -> None:
        """Drops all that was worked out."""
        self.built.clear()
        self.kept.clear()
        self._shelved.clear()

    def _change_tables(self, old_bits: int, new_bits: int) -> None:
        self._shelved[old_bits] = self.built, self.kept
        self.built, self.kept = self._shelved.pop(new_bits, ({}, {}))

    @contextmanager
    def finer(self, bits: int) -> Iterator[None]:
        """Works to that many bits for a while."""
        if bits > 4 * MOST_BITS:
            raise too_large()
        rate, self.budget.rate = self.budget.rate, 1 + int((bits / 1000) ** 1.5)
        usual = present_bits()
        self._change_tables(usual, bits)
        try:
            with precision(bits):
                yield
        finally:
            self.budget.rate = rate
            self._change_tables(bits, usual)

    def movable(self) -> list[Key]:
        return [key for key, domain in self.domains.items() if not domain.discrete]


@lru_cache(maxsize=1 << 16)
def chances(*seed: object) -> tuple[float, float, float]:
    """Three numbers in (0, 1) that depend on the seed alone."""
    digest = int.from_bytes(blake2b(repr(seed).encode(), digest_size=12).digest())
    first, second, third = (((digest >> shift) % 2**32 + 0.5) / 2**32 for shift in (0, 32, 64))
    return first, second, third


def _whole_ends(domain: Domain) -> tuple[Any, Any]:
    first, last = domain.low, domain.high
    if first > -math.inf:
        first = int(math.ceil(first) if domain.has_low else math.floor(first) + 1)
    if last < math.inf:
        last = int(math.floor(last) if domain.has_high else math.ceil(last) - 1)
    return first, last


def _real(style: str, size: float, side: float, landmarks: tuple[float, ...]) -> float:
    sign = 1 if side < 0.5 else -1
    match style:
        case "positive":
            return 0.4 + 2.2 * size
        case "negative":
            return -0.4 - 2.2 * size
        case "unit":
            return 0.05 + 0.9 * size
        case "small":
            return sign * (0.02 + 0.9 * size)
        case "wide":
            return float(sign * 10 ** (3.4 * size - 2))
        case "large":
            return sign * (3 + 27 * size)
        case "huge":
            return float(sign * 10 ** (120 * (size - 0.4) * abs(size - 0.4)))
        case "far":
            return float(sign * 10 ** (2 + 5 * size))
        case "vast":
            return float(sign * 10 ** (600 * size - 300))
        case "whole":
            return int(7 * size) - 3
        case "edge" | "same":
            return (0, 1, -1, 2)[int(4 * size)]
        case "plain":
            return (1, 2, 1, 2, 3, -1, 0, -2)[int(8 * size)]
        case "above" | "below":
            return (1 if style == "above" else -1) * max((2.0, *landmarks)) * (1.05 + 2 * size)
        case "landmark" | "near" | "beside" if landmarks:
            mark = sign * landmarks[int(size * len(landmarks))]
            if style == "beside":
                return mark + 4 * (side % 0.5) - 1
            return mark if style == "landmark" else mark * 2 ** (4 * (side % 0.5) - 1)
    return sign * (0.4 + 2.2 * size)


@lru_cache(maxsize=1 << 16)
def _draw(seed: int, style: str, key: Key, domain: Domain, landmarks: tuple[float, ...]) -> Value:
    size, side, spare = chances(seed, () if style == "same" else key)
    if style == "same":
        size = (seed % 4 + 0.5) / 4
    if domain.values and style in ("above", "below"):
        return max(domain.values) if style == "above" else min(domain.values)
    if domain.values:
        return domain.values[int(chances(seed, key)[2] * len(domain.values))]
    if domain.whole:
        first, last = _whole_ends(domain)
        step = int(spare * min(4 if style == "plain" else 7, last - first + 1))
        if style == "large" and last == math.inf:
            step *= 5
        elif style in ("far", "huge") and last == math.inf:
            step = int(30 * (3000 if style == "far" else 100) ** size)
        elif style == "vast" and last == math.inf:
            step = int(10 ** (18 * size))
        elif style in ("above", "near") and last == math.inf and max(landmarks, default=0) > 6:
            step = int(min(abs(_real(style, size, side, landmarks)), _LARGEST_WHOLE))
        return mpq(first + step if first > -math.inf else min(last, 3) - step)
    value = _real(style, size, side, landmarks)
    exact = mpq(repr(value)) if style in TYING else mpfr(value, 53)
    low, high = domain.low, domain.high
    if low == -math.inf and high == math.inf:
        return exact
    if style in TYING:
        ends = [end for end in (low, high) if domain.holds(end)]
        if ends and spare < 0.4 and style != "plain":
            return mpq(ends[int(side * len(ends))])
        if domain.holds(exact):
            return exact
    if low > -math.inf and high < math.inf:
        if style in TYING:
            return low + (high - low) * mpq((2, 1, 3, 2)[int(4 * size)], 4)
        share = 0.1 + 0.8 * size
        if style in FAR_FROM_ONE:
            edge = 10 ** (-(14 if style == "vast" else 3) * size - 0.3)
            share = edge if side < 0.5 else 1 - edge
        return mpfr(float(low + (high - low) * share), 53)
    gap = max(abs(exact), mpq(1, 10**30)) if exact else mpq(1)
    return low + gap if low > -math.inf else high - gap
