"""Searches for ranks of the undeclared symbols under which all the shapes fit."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, permutations

# Importing the rules registers them.
from quizzer.checker.meaning import array_shapes, binder_shapes, shapes  # noqa: F401
from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.doubt import Choice, Mismatch, Reading, TooManyIndices, Undecided
from quizzer.checker.meaning.names import base_letter
from quizzer.checker.meaning.problem import Claim, Fact
from quizzer.checker.meaning.ranks import Guesser
from quizzer.checker.meaning.shaper import SCALAR, Clash, Shape, Shaper
from quizzer.checker.meaning.term import Symbol, Term, make
from quizzer.checker.meaning.uses import (
    LINEAR,
    MATRIX_LETTERS,
    gram_factor,
    natural_rank,
    needs_arrays,
    used_as_vectors,
)
from quizzer.text import Text

_BY_COLUMNS = Choice(
    Text("indexed vectors are the columns of the matrix", "带下标的向量是矩阵的各列")
)
_UNRELATED = Choice(Text("a matrix and its small letter are unrelated", "矩阵与同名小写字母无关"))
# The search for ranks that fit shapes at most this many nodes.
_SEARCH = 4000
_COMPONENTS = Choice(
    Text("an indexed letter is a component of the vector", "带序号的字母是向量的分量")
)
_SHIFT = Choice(Text("a number is added to every entry", "每个分量都加上同一个数"))


def _is_marked(symbol: Symbol) -> bool:
    return ".bold" in symbol.name or ".vec" in symbol.name


def _declared_ranks(claim: Claim, symbols: set[Symbol], arrays: set[Symbol]) -> dict[Symbol, int]:
    ranks = dict(claim.ranks)
    stated: dict[tuple[str, int], tuple[Symbol, int]] = {}
    for fact in claim.facts:
        symbol: Symbol = fact.subject.data
        if fact.kind in ("shape", "rank"):
            rank = len(fact.terms) if fact.kind == "shape" else fact.detail
        elif fact.kind == "structure" and symbol.indices < 2 and not symbol.arguments:
            rank = natural_rank(symbol) if fact.detail == "unit" else 2
        elif fact.kind == "domain" and not _is_marked(symbol) and symbol not in {*ranks, *arrays}:
            rank = stated.get((symbol.space, symbol.indices), (symbol, 0))[1]
        else:
            continue
        if not isinstance(rank, int) or rank > 2:
            raise Undecided("it has an array of three or more indices", "其中有三维及以上的数组")
        stated[symbol.space, symbol.indices] = symbol, rank
        ranks[symbol] = rank
    for symbol in symbols:
        own, rank = stated.get((symbol.space, symbol.indices), (symbol, None))
        if rank is not None and (
            own == symbol or (rank and symbol.name != symbol.space) or (rank and not symbol.indices)
        ):
            ranks[symbol] = rank
    return ranks


def _outline(claim: Claim) -> list[Term]:
    """All the terms, with the claim as one relation."""
    relation = t.cmp(claim.left, "=", claim.right)
    laws = [
        make("normal", (fact.subject, *fact.terms))
        for fact in claim.facts
        if fact.detail == "normal" and len(fact.terms) == 2
    ]
    return [*claim.constraints, *laws, relation]


def _structural(terms: list[Term], facts: tuple[Fact, ...]) -> set[str]:
    inner = [each for fact in facts if fact.kind == "shape" for each in fact.terms]
    for term in t.walk(*terms):
        if term.op in ("range", "fill"):
            inner += term.args
        elif term.op == "var":
            inner += term.args[: term.data.indices]
    return {symbol.space for term in inner for symbol in term.symbols if not symbol.indices}


def _aliases(
    ranks: dict[Symbol, int], symbols: set[Symbol], reading: Reading
) -> dict[tuple[str, int], tuple[str, bool]]:
    """`x_i` is a row or a column of X, `a_ij` an entry of A, and `y_i` one of Y."""
    found = {}
    whole = {symbol.space for symbol, rank in ranks.items() if rank == 2}
    for matrix in symbols:
        small = matrix.space.lower()
        if (
            ranks.get(matrix, 0) + matrix.indices == 2
            and matrix.indices != 1
            and small != matrix.space
        ):
            members = [
                each
                for each in symbols
                if each.space == small and each.indices + ranks.get(each, 0) == 2 and each.indices
            ]
            # `N_ij` and `n_ij` are more often two things, unless N is known as a matrix.
            if members and reading.takes(_UNRELATED) == bool(
                matrix.indices and matrix.space not in whole
            ):
                vectors = any(each.indices == 1 for each in members)
                found[matrix.space, 2] = small, vectors and reading.takes(_BY_COLUMNS)
        elif matrix.space == "Y" and not matrix.indices and ranks.get(matrix) == 1:
            has_entries = any(
                each.space == small and each.indices == 1 and not ranks.get(each)
                for each in symbols
            )
            if has_entries and not reading.takes(_UNRELATED):
                found[matrix.space, 1] = small, False
    return found


def _shape_all(claim: Claim, shaper: Shaper) -> list[Term]:
    for fact in claim.facts:
        if fact.kind in ("shape", "structure") and shaper.ranks.get(fact.subject.data, 0):
            shape = shaper(fact.subject)[1]
            if fact.kind == "shape" and fact is _last_shape(claim, fact.subject.data):
                sizes = [
                    None if each is t.ONE else shaper.extent(t.ONE, each) for each in fact.terms
                ]
                for own, size in zip(shape, sizes, strict=False):
                    shaper.sizes.unify(own, size or make("range", (t.ONE, t.ONE)))
            elif (
                fact.kind == "structure" and fact.detail not in ("unit", "orthogonal") and shape[1]
            ):
                shaper.sizes.unify(*shape)
            elif fact.detail == "orthogonal":
                shaper.sizes.hint(*shape, 5)
        elif fact.kind == "range" and not fact.subject.args:
            shaper.sizes.hint(("index", fact.subject.data.space), shaper.extent(*fact.terms), 2)
        elif (
            fact.detail == "normal" and len(fact.terms) == 2 and shaper(fact.terms[1])[1] != SCALAR
        ):
            shaper(make("normal", (fact.subject, *fact.terms)))
    constraints = [shaper.scalar(each) for each in claim.constraints]
    relation = t.cmp(claim.left, claim.relation, claim.right)
    loose = claim.relation in "<≤>≥"
    sides, shape = shaper.broadcast(relation, relation.args, loose)
    numbers = [
        side
        for side, own in zip(sides, relation.args, strict=True)
        if not own.symbols and shaper(own)[1] == SCALAR
    ]
    if (
        shape != SCALAR
        and not loose
        and any(
            side is not t.ZERO and "fill" not in claim.left.ops | claim.right.ops
            for side in numbers
        )
    ):
        raise Clash(relation, shaper(claim.left)[1], shaper(claim.right)[1])
    return [*sides, *constraints]


def _last_shape(claim: Claim, symbol: Symbol) -> Fact:
    return [fact for fact in claim.facts if fact.kind == "shape" and fact.subject.data == symbol][
        -1
    ]


def _variants(ranks: dict[Symbol, int], free: list[Symbol]) -> Iterator[dict[Symbol, int]]:
    """The guess, and then the guess with one or two symbols changed."""
    yield ranks
    changes = [(symbol, rank) for symbol in free for rank in (0, 1, 2)
               if rank != ranks.get(symbol, 0) and rank <= natural_rank(symbol)
               and (rank or base_letter(symbol.name) not in MATRIX_LETTERS)]  # fmt: skip
    for symbol, rank in changes:
        yield ranks | {symbol: rank}
    for place, (symbol, rank) in enumerate(changes[:8]):
        for other, other_rank in changes[:place]:
            if other != symbol:
                yield ranks | {symbol: rank, other: other_rank}


def _components(claim: Claim, ranks: dict[Symbol, int]) -> set[Symbol]:
    """The x_i of `‖x‖ = … ‖x_i‖ …`, which a norm made a vector, where x is on the other side."""
    return {
        member
        for one, other in permutations((claim.left.symbols, claim.right.symbols))
        for whole in one - other
        for member in other - one
        if ranks.get(whole) == ranks.get(member) == 1
        and (member.space, member.indices) == (whole.space, whole.indices + 1)
        and not _is_marked(member)
    }


def _multiplies_derivatives(terms: list[Term]) -> bool:
    return any(
        sum("derivative" in arg.ops for arg in term.args) > 1 for term in t.parts_of("mul", *terms)
    )


def _describe(shaper: Shaper, shape: Shape) -> str:
    def size(term: Term) -> str:
        if term.op == "var":
            return "?" if term.data.name.startswith("#") else str(term.data.name)
        return str(term.data) if term.op == "num" else "+".join(map(size, term.args)) or "?"

    return "×".join(size(shaper.sizes.extent(side).args[1]) for side in shape)


def _keep_data_general(claim: Claim, shaper: Shaper, terms: list[Term]) -> None:
    """An undeclared X is a data matrix where `X^T X` is inverted, so it need not be square."""
    for part in t.parts_of("pow", *terms):
        data = gram_factor(part.args[0])
        if (
            data
            and data.op == "var"
            and data.data.space in ("X", "Phi")
            and all(fact.subject is not data for fact in claim.facts)
        ):
            rows, columns = shaper(data)[1]
            if columns and shaper.sizes.find(rows) == shaper.sizes.find(columns):
                raise Mismatch(("n×d", "n×n"))


def fit_shapes(claim: Claim, reading: Reading) -> tuple[Shaper, list[Term]]:
    """`w ≥ 0` makes w a number, unless the step uses it as a vector and fits so."""
    bounded = {fact.subject.data for fact in claim.facts if fact.kind == "domain"}
    if arrays := bounded and bounded & used_as_vectors(claim.left, claim.right):
        with suppress(Mismatch):
            return _fit(claim, reading, arrays)
    return _fit(claim, reading, set())


def _fit(claim: Claim, reading: Reading, arrays: set[Symbol]) -> tuple[Shaper, list[Term]]:
    terms = _outline(claim)
    symbols = set().union(*(term.symbols for term in terms))
    known = _declared_ranks(claim, symbols, arrays)
    ops = set().union(*(term.ops for term in terms))
    marked = {symbol for symbol in symbols if symbol.name != symbol.space and _is_marked(symbol)}
    structural = _structural(terms, claim.facts)
    ranks = known
    if ops & LINEAR or marked or any(known.values()) or ops & {"pow", "part", "derivative"}:
        ranks = Guesser(known, structural).guess(terms)
        shifts = {
            each.space
            for each in symbols
            if each.name in ("b", "c") and ranks.get(each) == 1 and each not in known
        }
        if shifts and reading.takes(_SHIFT):
            fewer = Guesser(known, structural | shifts).guess(terms)
            ranks = fewer if needs_arrays(terms, fewer) <= needs_arrays(terms, ranks) else ranks
        components = _components(claim, ranks) - known.keys()
        if components and reading.takes(_COMPONENTS):
            known = known | dict.fromkeys(components, 0)
            ranks = Guesser(known, structural).guess(terms)
    free = sorted(
        each
        for each in symbols
        if each not in known and each not in marked and each.space not in structural
    )
    first: tuple[Shaper, Clash] | TooManyIndices | None = None
    tries = max(4, _SEARCH // sum(term.size for term in terms))
    chain_rule = "derivative" in ops and _multiplies_derivatives(terms)
    for variant in islice(_variants(ranks, free), tries):
        if first and needs_arrays(terms, variant) > needs_arrays(terms, ranks):
            continue
        # A factor may be a number after all, as in `∇ C wᵀw`; the variable stays what it is.
        if isinstance(first, TooManyIndices) and any(
            variant.get(each, 0) != ranks.get(each, 0)
            for part in t.walk(*terms) if part.op == "derivative"
            for each in part.args[1].symbols
        ):  # fmt: skip
            continue
        shaper = Shaper(variant, claim.random, reading)
        shaper.chain_rule = chain_rule
        shaper.aliases = _aliases(variant, symbols, reading)
        shaper.elementwise = {
            each
            for each in symbols
            if each.arguments == 1
            and variant.get(each)
            and base_letter(each.name) not in ("phi", "Phi", "psi")
        }
        try:
            typed = _shape_all(claim, shaper)
            _keep_data_general(claim, shaper, terms)
            return shaper, typed
        except Clash as clash:
            first = first or (shaper, clash)
        except TooManyIndices as failure:
            if first and not isinstance(first, TooManyIndices):
                raise
            first = failure
    assert first
    if isinstance(first, TooManyIndices):
        raise first
    raise Mismatch(tuple(_describe(first[0], shape) for shape in first[1].shapes))
