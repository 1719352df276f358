"""Turns a claim into a problem: settles ranks, sizes, domains and the ranges of free indices."""

from functools import partial

from quizzer.checker.meaning import domain as d
from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.dimensions import Sizes
from quizzer.checker.meaning.domain import Domain
from quizzer.checker.meaning.doubt import Choice, Reading
from quizzer.checker.meaning.filing import file_facts
from quizzer.checker.meaning.fitting import fit_shapes
from quizzer.checker.meaning.names import COUNT_LETTERS
from quizzer.checker.meaning.problem import Claim, Problem
from quizzer.checker.meaning.shaper import Shaper
from quizzer.checker.meaning.term import Symbol, Term, make
from quizzer.text import Text

_COUNTS = [Symbol(text, text) for text in COUNT_LETTERS]
_LISTED_SIZE = Choice(
    Text("a vector has only the components that are written", "向量只有写出的那些分量")
)


def _integrals(term: Term, problem: Problem, free: set[Symbol]) -> Term:
    """An integral with no limits runs over its variable's domain, or up to its variable."""
    if "antiderivative" not in term.ops:
        return term
    term = term.map(lambda arg: _integrals(arg, problem, free))
    if term.op != "antiderivative":
        return term
    body, variable = term.args
    inside = t.core(variable)
    if inside.op != "var" or inside.data in free:
        if problem.relation == "=":
            problem.relation = "+c"
        problem.variables = (inside,)
        return make("integral", (body, t.num(0.75), variable), term.data)
    domain = problem.domains.get((inside.data.space, inside.data.indices), d.REAL)
    ends = [
        t.num(end) if abs(end) < 1e300 else t.mul(t.num(1 if end > 0 else -1), t.INFINITY)
        for end in domain[:2]
    ]
    return make("integral", (body, *ends), term.data)


def _outside_integrals(term: Term) -> set[Symbol]:
    if "antiderivative" not in term.ops:
        return term.symbols
    return (
        set() if term.op == "antiderivative" else set().union(*map(_outside_integrals, term.args))
    )


def _naming(text: str, place: int, count: int) -> Choice:
    if count == 1:
        return Choice(Text(f"{text} is the size that is left unnamed", f"{text} 是未写明的维数"))
    return Choice(
        Text(f"{text} is size {place} of those left unnamed", f"{text} 是第 {place} 个未写明的维数")
    )


def _name_open_sizes(shaper: Shaper, terms: list[Term], reading: Reading) -> None:
    """The n of `sum_i c = n c` counts the terms of the sum."""
    sizes = shaper.sizes
    taken = shaper.size_symbols | shaper.index_symbols
    present = set().union(*(term.symbols for term in terms)) - taken
    if any("fill" in term.ops for term in terms[:2]):
        # The d of `tr(A⁻¹A) = tr(I_d)` is the size of A.
        present |= shaper.size_symbols
    counts = [each.name for each in _COUNTS if each in present and not shaper.ranks.get(each)]
    if not counts:
        return
    unnamed = dict.fromkeys(
        sizes.find(part.data) for part in t.parts_of("size", *terms)
        if part.data is not None and sizes.is_open(part.data)
    )  # fmt: skip
    for text in counts:
        for place, size in enumerate(unnamed, 1):
            if sizes.is_open(size) and reading.takes(_naming(text, place, len(unnamed))):
                sizes.unify(size, shaper.extent(t.ONE, t.var(text)))
                break


def _with_ranges(sizes: Sizes, done: dict[Term, Term], term: Term) -> Term:
    """The term with a range in place of each size."""
    if "size" not in term.ops:
        return term
    if term not in done:
        if term.op == "from":
            last = _with_ranges(sizes, done, term.args[1]).args[1]
            done[term] = make("range", (term.args[0], last))
        elif term.op == "size":
            done[term] = sizes.extent(term.data)
        else:
            done[term] = term.map(partial(_with_ranges, sizes, done))
    return done[term]


def pose(claim: Claim, reading: Reading) -> Problem:
    shaper, terms = fit_shapes(claim, reading)
    problem = Problem(claim.left, claim.relation, claim.right, variables=claim.variables)
    problem.ranks, problem.independence = shaper.ranks, claim.independence
    file_facts(claim, shaper, problem)
    sizes = shaper.sizes
    sizes.settle()
    for size, largest in sizes.literals.items():
        if largest > 1 and sizes.is_open(size):
            is_side = any(
                isinstance(size, tuple) and size[:2] == (each.space, each.indices + rank)
                for each, rank in shaper.ranks.items()
                if rank
            )
            if size[0] == "outcomes" or (is_side and reading.takes(_LISTED_SIZE)):  # type: ignore[index]
                sizes.unify(size, make("range", (t.ONE, t.num(largest))))
    _name_open_sizes(shaper, terms, reading)
    finish = partial(_with_ranges, sizes, {})
    terms = [finish(term) for term in terms]
    if "antiderivative" in terms[0].ops | terms[1].ops:
        free = _outside_integrals(terms[0]) | _outside_integrals(terms[1])
        terms = [_integrals(term, problem, free) for term in terms]
    problem.left, problem.right, problem.constraints = terms[0], terms[1], tuple(terms[2:])
    problem.structures = {
        key: (name, tuple(map(finish, sides))) for key, (name, sides) in problem.structures.items()
    }
    problem.laws = {
        space: [
            fact._replace(subject=finish(fact.subject), terms=tuple(map(finish, fact.terms)))
            for fact in facts
        ]
        for space, facts in problem.laws.items()
    }
    terms += [each for facts in problem.laws.values() for fact in facts for each in fact.terms]
    symbols = set().union(*(term.symbols for term in terms))
    for space in sorted(claim.random):
        counts = [symbol.indices for symbol in symbols if symbol.space == space]
        if counts:
            held = [
                part.args[0].args[0].data
                for part in t.parts_of("held", *terms)
                if part.args[0].op == "random"
            ]
            count = max([min(counts), *(each.indices for each in held if each.space == space)])
            members = sizes.extent((space, 1, 0) if count > min(counts) else None)
            problem.random[space] = count, sizes.extent(("outcomes", space)), members
    _settle_indices(shaper, problem, terms, symbols)
    for space in problem.indices:
        problem.constraints += tuple(
            d.bounds_on(t.var(space), problem.domains.get((space, 0), d.REAL))
        )
    structural = {*problem.indices, *problem.sizes}
    problem.filters = tuple(
        each for each in problem.constraints
        if (spaces := {symbol.space for symbol in each.symbols}) <= structural and spaces & set(problem.indices)
    )  # fmt: skip
    problem.constraints = tuple(each for each in problem.constraints if each not in problem.filters)
    return problem


def _settle_indices(
    shaper: Shaper, problem: Problem, terms: list[Term], symbols: set[Symbol]
) -> None:
    counted = {each.space for each in shaper.size_symbols if not each.indices}
    for symbol in sorted(shaper.index_symbols & symbols):
        key = (symbol.space, symbol.indices)
        if symbol.space in problem.random or problem.domains.get(key, d.REAL).values:
            continue
        if symbol.indices or symbol.arguments:
            problem.domains.setdefault(key, Domain(1, 2, True, True, True))
        elif symbol.space not in counted or symbol.space in "ij":
            extent = shaper.sizes.extent(("index", symbol.space))
            if symbol not in extent.symbols and not any(each.indices for each in extent.symbols):
                problem.indices[symbol.space] = extent
            else:
                counted.add(symbol.space)
    extents = [
        *problem.indices.values(),
        *(each for found in problem.random.values() for each in found[1:]),
    ]
    extents += [side for _, sides in problem.structures.values() for side in sides]
    extents += t.parts_of("range", *terms)
    found = dict.fromkeys(part.data for part in t.parts_of("var", *extents))
    for symbol in [*found, *sorted(each for each in shaper.size_symbols if each not in found)]:
        key = (symbol.space, symbol.indices)
        if symbol.indices:
            problem.domains[key] = problem.domains.get(key, d.REAL).meet(
                Domain(2, 4, True, True, True)
            )
        elif symbol.space not in problem.indices:
            problem.sizes.append(symbol.space)
    # The outcomes of a joint distribution multiply, so it is kept small.
    has_family = any(count for count, _, _ in problem.random.values())
    for space in problem.sizes if problem.random else ():
        is_outcomes = any(
            space == each.space for found in problem.random.values() for each in found[1].symbols
        )
        if is_outcomes or has_family:
            most = 2 if is_outcomes and has_family and problem.constraints else 3
            problem.domains.setdefault((space, 0), Domain(2, most, True, True, True))
