"""Files the facts of a claim under the entries that they speak of."""

from quizzer.checker.meaning import domain as d
from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.domain import Domain
from quizzer.checker.meaning.problem import Claim, Problem
from quizzer.checker.meaning.shaper import Shaper, size_term


def _valued(values: set[object]) -> Domain:
    """The values of a variable of which only some are written, as in `P(y = 1)`."""
    if len(values) == 1:
        values = values | {t.ZERO.data if values == {1} else t.ONE.data}
    return Domain(values=tuple(sorted(values)))


def _file_covariance(spread: t.Term, shaper: Shaper, problem: Problem) -> None:
    """The matrix of `N(μ, C)` or `N(μ, Λ⁻¹)` is positive definite."""
    matrix = spread.args[0] if spread.op == "pow" and spread.args[1] is t.MINUS_ONE else spread
    if matrix.op == "var" and shaper.ranks.get(matrix.data) == 2:
        symbol, slots, _ = shaper.slots(matrix.data)
        key = (symbol.space, len(slots))
        if problem.structures.get(key, ("symmetric",))[0] == "symmetric":
            problem.structures[key] = "positive definite", tuple(map(size_term, slots[-2:]))


def file_facts(claim: Claim, shaper: Shaper, problem: Problem) -> None:
    values: dict[tuple[str, int], set[object]] = {}
    for fact in claim.facts:
        symbol, slots, _ = shaper.slots(fact.subject.data)
        key = (symbol.space, len(slots))
        if isinstance(fact.detail, Domain):
            both = problem.domains.get(key, d.REAL).meet(fact.detail)
            empty = both.low > both.high or (both.low == both.high and not both.holds(both.low))
            problem.domains[key] = (
                fact.detail if empty or (fact.detail.values and not both.values) else both
            )
        elif fact.kind == "value":
            values.setdefault(key, set()).add(fact.detail)
        elif fact.kind == "structure" and fact.detail not in ("square", "invertible"):
            earlier = problem.structures.get(key, ("", ()))[0]
            pair = {earlier, fact.detail}
            name = (
                "positive diagonal"
                if pair == {"diagonal", "positive definite"}
                else str(fact.detail)
            )
            if name != "symmetric" or not earlier:
                sides = (
                    slots[-1:]
                    if name == "unit" and len(slots) - symbol.indices == 1
                    else slots[-2:]
                )
                problem.structures[key] = name, tuple(map(size_term, sides))
                if name == "symmetric" and len(sides) == 2:
                    shaper.sizes.hint(sides[0], sides[1])
        elif fact.kind == "law" and symbol.space in claim.random:
            subject = shaper(fact.subject)[0].args[0]
            typed = fact._replace(
                subject=subject, terms=tuple(shaper(each)[0] for each in fact.terms)
            )
            problem.laws.setdefault(symbol.space, []).insert(0, typed)
        if fact.kind == "law" and fact.detail == "normal" and len(fact.terms) == 2:
            _file_covariance(fact.terms[1], shaper, problem)
        if fact.kind == "law" and fact.detail == "bernoulli":
            problem.domains[key] = _valued({t.ONE.data})
        if fact.kind == "range" and fact.subject.args:
            problem.tops[key] = shaper.extent(*fact.terms).args[1]
        if fact.kind == "counts":
            problem.domains.setdefault(key, d.COUNT)
    for key, written in values.items():
        if not problem.domains.get(key, d.REAL).values:
            problem.domains[key] = _valued(written)
