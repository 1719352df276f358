"""Symbols that are written only once, so that nothing else in a claim can cancel or fix them."""

from collections import Counter
from collections.abc import Iterable

from quizzer.checker.meaning.names import COUNT_LETTERS
from quizzer.checker.meaning.problem import Claim
from quizzer.checker.meaning.term import ZERO, Term

# A change in an operand of these changes their value.
_PASSING_ON = frozenset(
    ("add", "neg", "mul", "div", "pow", "call", "T", "over", "norm", "inner", "abs", "expect")
)
_PRODUCTS = frozenset(("mul", "div", "pow", "inner"))
_COUNTS = frozenset(COUNT_LETTERS.lower())


def _spaces(terms: Iterable[Term]) -> set[str]:
    """In lower case, since `x_i` may be a row of X."""
    return {symbol.space.lower() for term in terms for symbol in term.symbols}


def _written_once(sides: tuple[Term, ...], fixed: set[str]) -> set[str]:
    """Not as a factor of anything in the `fixed` spaces, which may be held at zero."""
    counts, hidden = Counter[str](), set[str]()
    stack = list(sides)
    while stack:
        term = stack.pop()
        if term.op == "var":
            counts[term.data.space.lower()] += 1
        may_vanish = fixed and term.op in _PRODUCTS and not fixed.isdisjoint(_spaces([term]))
        if term.op in _PASSING_ON and not may_vanish:
            stack += term.args
        else:
            hidden |= _spaces(term.args)
    return {space for space, count in counts.items() if count == 1} - hidden


def _spoken_of(claim: Claim) -> set[str]:
    facts = [fact for fact in claim.facts if fact.kind not in ("shape", "rank", "random")]
    return _spaces(term for fact in facts for term in (fact.subject, *fact.terms))


def strays(claim: Claim) -> set[str]:
    """The spaces, in lower case, that keep it from being an identity."""
    fixed = _spaces(claim.constraints)
    return _written_once((claim.left, claim.right), fixed) - fixed - _spoken_of(claim) - _COUNTS


def without_idle_equations(claim: Claim) -> Claim:
    """An equation with a stray of its own can be met whatever the other symbols are."""
    laws = (fact for fact in claim.facts if fact.kind == "law")
    used = _spaces((claim.left, claim.right, *(term for law in laws for term in law.terms)))
    for each in claim.constraints:
        if each.op == "cmp" and each.data == "=":
            others = tuple(other for other in claim.constraints if other is not each)
            # A product is 0 by any one of its factors.
            fixed = used if ZERO in each.args or "fill" in each.ops else set()
            if _written_once(each.args, fixed) - used - _spaces(others):
                return without_idle_equations(claim._replace(constraints=others))
    return claim
