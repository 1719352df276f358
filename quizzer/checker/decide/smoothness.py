"""Whether a formula is smooth. One that is holds everywhere if it holds in a few worlds."""

from quizzer.checker.meaning.domain import REAL
from quizzer.checker.meaning.problem import Problem
from quizzer.checker.meaning.term import INFINITY, TRUE, Term, core
from quizzer.checker.numeric.arithmetic import KINKED

_MAY_KINK = KINKED | {"pow"}


def _is_positive(term: Term, problem: Problem) -> bool:
    """At all values that the domains allow."""
    term = core(term)
    match term.op, term.data:
        case "num", value:
            return bool(value > 0)
        case ("const", _) | ("call", "exp"):
            return True
        case "var", symbol:
            domain = problem.domains.get((symbol.space, symbol.indices), REAL)
            is_a_size = symbol.space in problem.sizes and not symbol.indices
            return is_a_size or (domain.low >= 0 and not domain.holds(0) and not domain.values)
        case ("pow", _) | ("call", "sqrt"):
            return _is_positive(term.args[0], problem)
        case "add" | "mul" | "div", _:
            return all(_is_positive(arg, problem) for arg in term.args)
    return False


def _is_an_index(term: Term, problem: Problem) -> bool:
    if term.op == "bound":
        return "#" in term.data
    return term.op == "var" and not term.args and term.data.space in problem.indices


def _picks_by_place(condition: Term) -> bool:
    """As in a list that is written out: which entry is meant does not turn on any value."""
    if condition is TRUE:
        return True
    kinds = [arg.op for arg in condition.args]
    is_listed = condition.op == "cmp" and condition.data == "=" and kinds == ["bound", "num"]
    return is_listed and "#" in condition.args[0].data and condition.args[1].data <= 2


def _is_kink(term: Term, problem: Problem) -> bool:
    if term.op == "pow":
        base, exponent = term.args
        if exponent.op == "num" and exponent.data.denominator == 1:
            return False
        return not (_is_an_index(exponent, problem) or _is_positive(base, problem))
    if term.op == "over" and term.args[1].args[1:] == (INFINITY,):
        # Its value is approximate, and it converges on one stretch only.
        return True
    if term.op == "cases":
        return not all(map(_picks_by_place, term.args[1::2]))
    if term.op == "call" and term.data == "sqrt":
        return not _is_positive(term.args[0], problem)
    return (term.data if term.op == "call" else term.op) in KINKED


def has_kink(term: Term, problem: Problem) -> bool:
    """Whether a corner, a jump or a root in it acts on something that varies, unlike √(2π)."""
    if term.ops.isdisjoint(_MAY_KINK) or not (term.symbols or "bound" in term.ops):
        return False
    return _is_kink(term, problem) or any(has_kink(arg, problem) for arg in term.args)
