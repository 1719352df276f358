"""Guesses which undeclared symbols are vectors (rank 1) and which matrices (rank 2)."""

from itertools import pairwise

from quizzer.checker.meaning.names import base_letter
from quizzer.checker.meaning.term import MINUS_ONE, Symbol, Term, core, walk
from quizzer.checker.meaning.uses import (
    VECTOR_LETTERS,
    coefficients,
    has_a_vector_letter,
    is_capital,
    natural_rank,
)

SCALAR, COLUMN, ROW, MATRIX = "scalar", "column", "row", "matrix"
_FLIPPED = {COLUMN: ROW, ROW: COLUMN, MATRIX: MATRIX, SCALAR: SCALAR}
_BY_RANK = (SCALAR, COLUMN, MATRIX)
_SCALAR_LETTERS = frozenset(
    ["eta", "lambda", "sigma", "gamma", "tau", "rho", "n", "k", "i", "j", "l", "pi", "kappa", "N"]
)
_PASSING = frozenset(("neg", "vary", "rounded", "tuple"))
# The ops that say something of their operands.
_TELLING = frozenset(
    ("T", "norm", "inner", "each", "mul", "pow", "call", "entry", "add", "cmp", "normal")
)
_REDUCING = frozenset(("tr", "det", "rank", "least eigenvalue"))


def _times(left: str, right: str) -> str:
    if SCALAR in (left, right):
        return left if right == SCALAR else right
    return {(ROW, COLUMN): SCALAR, (COLUMN, ROW): MATRIX, (ROW, MATRIX): ROW, (ROW, ROW): ROW}.get(
        (left, right), COLUMN if right == COLUMN else MATRIX
    )


class Guesser:
    """Raises ranks as use demands, and never lowers one."""

    def __init__(self, known: dict[Symbol, int], scalars: set[str]) -> None:
        self.ranks = dict(known)
        self.scalars = scalars
        self.coefficients: set[Term] = set()
        self.kinds: dict[Term, str] = {}

    def guess(self, terms: list[Term]) -> dict[Symbol, int]:
        parts = list(walk(*terms))
        self.coefficients = coefficients(*terms)
        symbols = set().union(*(term.symbols for term in terms))
        for symbol in symbols:
            if symbol not in self.ranks and (".bold" in symbol.name or ".vec" in symbol.name):
                self.ranks[symbol] = 1 if ".vec" in symbol.name else natural_rank(symbol)
        for symbol in filter(is_capital, symbols - self.ranks.keys()):
            if symbol._replace(indices=symbol.indices + 2) in symbols:
                self.ranks[symbol] = 2
        for lone in (part.args[0] for part in parts if part.op == "whole" and len(part.data) == 2):
            if self.is_open(lone) and is_capital(lone.data):
                self.ranks[lone.data] = 2
        self._by_components(parts)
        telling = [part for part in parts[::-1] if part.op in _TELLING]
        for part in telling:
            self._plain_use(part)
        for with_groups in (False, True):
            for _ in range(8):
                before = len(self.ranks)
                for part in telling:
                    if with_groups:
                        self._by_group(part)
                    self._by_neighbours(part)
                if len(self.ranks) == before:
                    break
        return self.ranks

    def _by_components(self, parts: list[Term]) -> None:
        """The θ of `p(x|θ)` or `f(θ)` is a vector where the derivative is by θ_i."""
        variables = [core(part.args[1]) for part in parts if part.op == "derivative"]
        counts = {each.data.space: each.data.indices for each in variables if each.op == "var"}
        for part in parts if any(counts.values()) else ():
            if part.op == "prob" or (part.op == "var" and part.data.arguments):
                for arg in filter(self.is_open, map(core, part.args)):
                    if 0 < (rank := counts.get(arg.data.space, 0) - arg.data.indices) < 3:
                        self._raise(arg, rank)

    def is_open(self, term: Term) -> bool:
        return (
            term.op == "var" and term.data not in self.ranks and term.data.space not in self.scalars
        )

    def _raise(self, term: Term, rank: int) -> None:
        self.ranks[term.data] = rank
        self.kinds.clear()

    def kind(self, term: Term) -> str:
        found = self.kinds.get(term)
        if found is None:
            found = self.kinds[term] = self._kind(term)
        return found

    def _kind(self, term: Term) -> str:
        op, args = term.op, term.args
        if op == "var":
            return _BY_RANK[self.ranks.get(term.data, 0)]
        if op == "T":
            return _FLIPPED[self.kind(args[0])]
        if op == "mul":
            found = SCALAR
            for arg in args:
                other = self.kind(arg)
                dotted = term.data == "·" and found == other == COLUMN
                found = SCALAR if dotted else _times(found, other)
            return found
        if op == "call" and term.data in _REDUCING:
            return SCALAR
        if op == "call" and term.data == "diag":
            return COLUMN if self.kind(args[0]) == MATRIX else MATRIX
        if op == "call" and term.data in ("abs", "max", "min") and len(args) == 1:
            return COLUMN if term.data == "abs" and self.kind(args[0]) == COLUMN else SCALAR
        if op == "cmp" and term.data in "<≤>≥":
            return self.kind(args[0])
        if op in ("add", "each", "call", "cases"):
            return next((kind for arg in args if (kind := self.kind(arg)) != SCALAR), SCALAR)
        if op == "basis":
            return COLUMN
        if op == "fill":
            return MATRIX if term.data[0] == "I" else COLUMN if term.data[0] == "1" else SCALAR
        if op in ("matrix", "listed"):
            wide = term.data[1] if op == "listed" else term.data > 1
            flat = self.kind(args[0]) == SCALAR and (op == "listed" or term.data in (1, len(args)))
            return (ROW if wide else COLUMN) if flat else MATRIX if wide else COLUMN
        if op == "tuple":
            inside = self.kind(args[0])
            return inside if inside == MATRIX or term.data == "row" else COLUMN
        if op == "derivative":
            body, variable = self.kind(args[0]), self.kind(args[1])
            if term.data == "'":
                return variable
            found = variable if body == SCALAR else body if variable == SCALAR else MATRIX
            return _FLIPPED[found] if term.data == "T" and body == SCALAR else found
        if op == "outer":
            return _times(self.kind(args[0]), _FLIPPED[self.kind(args[1])])
        if op == "optimum":
            return self.kind(args[2]) if term.data.startswith("arg") and len(args) == 3 else SCALAR
        if op == "part":
            return self.kind(args[1])
        if op == "over" and term.data[0].startswith("arg"):
            return SCALAR
        passing = (
            "pow",
            "limit",
            "div",
            "over",
            "expect",
            "integral",
            "antiderivative",
            "outcomes",
            "whole",
            "random",
        )
        return self.kind(args[0]) if op in _PASSING or op in passing else SCALAR

    def _plain_use(self, term: Term) -> None:
        """A name that stands alone under a transpose, in a norm, in a trace…"""
        op = term.op
        if op in ("T", "norm", "inner", "each") and not (op == "T" and len(term.args) > 1):
            for arg in term.args[: 1 if op == "norm" else 2]:
                if self.is_open(inner := core(arg)):
                    self._raise(inner, 2 if term.data == "F" else natural_rank(inner.data))
        elif op == "mul":
            # Where T is a number too, `w^T x` is still a product of vectors.
            for factor in term.args[:-1]:
                inner = core(factor.args[0]) if factor.op == "T" else factor
                if factor.op == "T" and self.is_open(inner) and not self._scalar_letter(inner):
                    self._raise(inner, natural_rank(inner.data))
            for before, factor in pairwise(term.args):
                is_paired = before.op == "T" and has_a_vector_letter(
                    before.args[0], len(VECTOR_LETTERS)
                )
                is_plain = (
                    self.is_open(factor) and not factor.args and factor not in self.coefficients
                )
                if is_paired and is_plain and has_a_vector_letter(factor, 14):
                    self._raise(factor, 1)
        elif op == "pow" and term.args[1] is MINUS_ONE:
            inner = core(term.args[0])
            if self.is_open(inner) and is_capital(inner.data) and not self._scalar_letter(inner):
                self._raise(inner, 2)
        elif op == "call" and term.data in (*_REDUCING, "diag", "softmax"):
            inner = core(term.args[0])
            if self.is_open(inner):
                self._raise(inner, 2 if term.data in _REDUCING else natural_rank(inner.data))

    def _scalar_letter(self, term: Term) -> bool:
        return base_letter(term.data.name) in _SCALAR_LETTERS or (
            len(base_letter(term.data.name)) > 1 and base_letter(term.data.name).isupper()
        )

    def _by_group(self, term: Term) -> None:
        """A bracket under a transpose, in a norm, in a trace…"""
        op = term.op
        if (
            op in ("T", "norm", "inner", "each") and len(term.args) == 1 + (op in ("inner", "each"))
        ) or op == "norm":
            for arg in term.args[: 1 if op == "norm" else 2]:
                if not any(self.ranks.get(symbol) for symbol in arg.symbols):
                    self.demand(
                        arg, MATRIX if term.data == "F" or self._all_capitals(arg) else COLUMN
                    )
        elif op == "call" and term.data in _REDUCING:
            if not any(self.ranks.get(symbol) for symbol in term.symbols):
                self.demand(term.args[0], MATRIX)
        elif op == "call" and term.data == "softmax":
            self.demand(term.args[0], COLUMN)
        elif op == "pow" and term.args[1] is MINUS_ONE and self._all_capitals(term.args[0]):
            if core(term.args[0]).op != "var":
                self.demand(term.args[0], MATRIX)
        elif op == "entry":
            self.demand(term.args[0], COLUMN if len(term.args) == 2 else MATRIX)

    def _all_capitals(self, term: Term) -> bool:
        letters = [each for each in term.symbols if base_letter(each.name) not in _SCALAR_LETTERS]
        return bool(letters) and all(
            is_capital(each)
            and len(base_letter(each.name).rstrip("abcdefghijklmnopqrstuvwxyz")) == 1
            for each in letters
        )

    def _by_neighbours(self, term: Term) -> None:
        if term.op in ("add", "cmp", "each", "inner"):
            kinds = [self.kind(arg) for arg in term.args]
            wanted = next((kind for kind in kinds if kind != SCALAR), None)
            for arg in term.args if wanted else ():
                self.demand(arg, wanted or SCALAR)
        elif term.op == "mul":
            self._in_product(term)
        elif term.op == "normal" and any(self.kind(arg) != SCALAR for arg in term.args):
            for arg, kind in zip(term.args, (COLUMN, COLUMN, MATRIX), strict=True):
                self.demand(arg, kind)

    def _in_product(self, term: Term) -> None:
        factors = term.args
        kinds = [self.kind(factor) for factor in factors]
        if term.data == "·" and len(factors) == 2 and self._is_dot(*factors):
            for factor in factors:
                self.demand(factor, COLUMN)
        if all(kind == SCALAR for kind in kinds):
            return
        for factor in factors:
            if (
                self.kind(factor) == SCALAR
                and self._all_capitals(factor)
                and self._is_plain(factor)
            ):
                self.demand(factor, MATRIX)
        last = max(place for place, factor in enumerate(factors) if self.kind(factor) != SCALAR)
        if self.kind(factors[last]) in (ROW, MATRIX) and (
            best := self._likeliest(factors[last + 1 :])
        ):
            self.demand(best, COLUMN)

    def _is_plain(self, term: Term) -> bool:
        return not term.ops & {"norm", "T", "inner", "div", "sqrt", "over", *_REDUCING, "prob"}

    def _is_dot(self, left: Term, right: Term) -> bool:
        """`w · x` where one is a vector already, and the other has a vector's letter."""
        pair = [core(left), core(right)]
        return any(self.kind(each) == COLUMN for each in pair) and all(
            self.kind(each) == COLUMN or has_a_vector_letter(each, 7) for each in pair
        )

    def _score(self, term: Term) -> int | None:
        """How unlikely a scalar term is to be a vector after all, or None if it cannot be one."""
        term = core(term)
        if term.op == "var":
            if not self.is_open(term):
                return None
            name = base_letter(term.data.name)
            if name in VECTOR_LETTERS:
                return VECTOR_LETTERS.index(name) + (20 if term.data.indices > 1 else 0)
            return 200 if self._scalar_letter(term) else 50 + 20 * is_capital(term.data)
        if term.op in ("add", "mul", "neg", "div", "over", "expect", "call", "whole", "derivative"):
            if term.op == "call" and term.data in (*_REDUCING, "sqrt"):
                return None
            inner = (
                term.args
                if term.op in ("add", "mul")
                else term.args[1:]
                if term.op == "derivative"
                else term.args[:1]
            )
            scores = [self._score(arg) for arg in inner if arg.symbols]
            if term.op == "add" and None in scores:
                return None
            if term.op == "mul" and any(self.kind(arg) != SCALAR for arg in inner):
                return None
            return min((score + 1 for score in scores if score is not None), default=None)
        return None

    def _likeliest(self, factors: tuple[Term, ...], limit: int = 100) -> Term | None:
        scored = [(score, place) for place, factor in enumerate(factors)
                  if (score := self._score(factor)) is not None and score < limit]  # fmt: skip
        return factors[min(scored)[1]] if scored else None

    def demand(self, term: Term, kind: str) -> None:
        if not term.symbols or self.kind(term) != SCALAR:
            return
        op, args = term.op, term.args
        if op == "var":
            if (
                self.is_open(term)
                and kind != ROW
                and not (self._scalar_letter(term) and kind == MATRIX)
            ):
                self._raise(term, 2 if kind == MATRIX else 1)
        elif op == "T":
            self.demand(args[0], _FLIPPED[kind])
        elif op == "add":
            for arg in args:
                self.demand(arg, kind)
        elif op == "mul":
            self._demand_product(args, kind)
        elif op == "derivative":
            self.demand(
                args[1], _FLIPPED[kind] if term.data == "T" else COLUMN if kind == ROW else kind
            )
        elif op == "optimum" and term.data.startswith("arg"):
            self.demand(args[2], kind)
        elif op == "outer":
            for arg in args:
                self.demand(arg, COLUMN)
        elif op == "part":
            self.demand(args[1], kind)
        elif (
            op
            in (
                "neg",
                "vary",
                "div",
                "over",
                "expect",
                "whole",
                "integral",
                "antiderivative",
                "outcomes",
                "cases",
            )
            or (op == "call" and term.data not in (*_REDUCING, "sqrt", "abs"))
            or (op == "pow" and kind == MATRIX)
        ):
            self.demand(args[0], kind)

    def _demand_product(self, factors: tuple[Term, ...], kind: str) -> None:
        capitals = [
            each
            for each in factors
            if self._all_capitals(each) and self._is_plain(each) and self._score(each)
        ]
        if kind == MATRIX and capitals:
            for factor in capitals:
                self.demand(factor, MATRIX)
            return
        if any(self.kind(factor) != SCALAR for factor in factors):
            return
        small = tuple(factor for factor in factors if factor not in capitals)
        if best := self._likeliest(small) or self._likeliest(factors[::-1], 1000):
            self.demand(best, kind)
