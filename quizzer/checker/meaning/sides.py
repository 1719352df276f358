"""What only a relation as a whole explains: a rounded result, and `±`."""

import re

from gmpy2 import mpq

from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.domain import Domain
from quizzer.checker.meaning.doubt import unsupported
from quizzer.checker.meaning.problem import Fact
from quizzer.checker.meaning.resolver import Resolver, resolves
from quizzer.checker.meaning.term import Term, make
from quizzer.notation.tree import Node, parts_of

_SIGN = "±"
# The closing zeros of a whole number, past its first two digits.
_ROUND_NUMBER = re.compile(r"[1-9]\d+?(0{2,28})\.?")


@resolves("plusminus")
def _either_sign(resolver: Resolver, node: Node) -> Term:
    if _SIGN not in resolver.bindings or resolver.expanding:
        raise unsupported("± here", "此处的 ±")
    return t.mul(resolver.bindings[_SIGN].term, resolver(node.args[0]))


def _signs_in(node: Node) -> int:
    return len(parts_of("plusminus", node))


def _rounded_result(resolver: Resolver, relation: str, node: Node) -> Term | None:
    """`= 67%` and `≈ 22000` are held to the digits that they show."""
    if not resolver.rounding or resolver.scope.exact is None or relation not in "=≈":
        return None
    if node.kind == "percent" and node.args[0].text.isdigit():
        value = t.num(resolver(node.args[0]).data / 100)
        return make("rounded", (value,), (repr(node), mpq(1, 200)))
    if relation == "≈" and node.kind == "number" and (found := _ROUND_NUMBER.fullmatch(node.text)):
        return make(
            "rounded", (t.num(node.text.rstrip(".")),), (node.text, mpq(10 ** len(found[1]), 2))
        )
    return None


def resolve_sides(resolver: Resolver, left: Node, relation: str, right: Node) -> list[Term]:
    """With `±` on both sides they must agree for each sign; `x = ±a` is `(x - a)(x + a) = 0`."""
    signs = _signs_in(right) if relation == "=" else 0
    if not signs:
        return [resolver(left), _rounded_result(resolver, relation, right) or resolver(right)]
    if _signs_in(left):
        sign = t.var(_SIGN)
        resolver.facts.append(Fact("domain", sign, Domain(values=(mpq(-1), mpq(1)))))
        with resolver.binding({_SIGN: sign}):
            return [resolver(left), resolver(right)]
    value, gaps = resolver(left), []
    if signs > 1 or not value.symbols:
        raise unsupported("± here", "此处的 ±")
    for sign in (t.ONE, t.MINUS_ONE):
        with resolver.binding({_SIGN: sign}):
            gaps.append(t.minus(value, resolver(right)))
    return [t.mul(*gaps), t.ZERO]
