"""One claim with all that bears on it, and nothing else: the key under which verdicts are kept."""

from dataclasses import dataclass, field
from typing import NamedTuple

from quizzer.checker.meaning.domain import Domain
from quizzer.checker.meaning.term import Symbol, Term

OPPOSITE = {"=": "=", "≠": "≠", "<": ">", "≤": "≥", ">": "<", "≥": "≤"}


class Fact(NamedTuple):
    """What is known of `subject`, a var: its "shape" (`terms` are the sizes), its "domain", its
    "structure" (symmetric…), its "law" (`terms` are the parameters), or that it is "random"."""

    kind: str
    subject: Term
    detail: object = None
    terms: tuple[Term, ...] = ()


class Independence(NamedTuple):
    """The members of `spaces` are independent of each other, given those in `given`."""

    spaces: tuple[str, ...]
    given: tuple[str, ...] = ()
    identical: bool = False
    # Where all are numbered members of one family: the numbers of the former and of the latter.
    numbers: tuple[tuple[int, ...], ...] = ()
    # With nothing given: the only members of one family that it names. Worlds free them all.
    listed: tuple[int, ...] = ()


class Claim(NamedTuple):
    """`left relation right`. Besides the usual relations, "+c" is equality up to a constant."""

    left: Term
    relation: str
    right: Term
    constraints: tuple[Term, ...] = ()
    facts: tuple[Fact, ...] = ()
    independence: tuple[Independence, ...] = ()
    # What "∝" and "+c" must not depend on.
    variables: tuple[Term, ...] = ()
    # The ranks that earlier lines gave to undeclared symbols.
    ranks: tuple[tuple[Symbol, int], ...] = ()
    # The spaces of the random variables.
    random: frozenset[str] = frozenset()


@dataclass
class Problem:
    """A claim in which every symbol has its shape, and every index its range."""

    left: Term
    relation: str
    right: Term
    constraints: tuple[Term, ...] = ()
    variables: tuple[Term, ...] = ()
    # By space and by the number of indices that pick out one real entry.
    domains: dict[tuple[str, int], Domain] = field(default_factory=dict)
    structures: dict[tuple[str, int], tuple[str, tuple[Term, ...]]] = field(default_factory=dict)
    # The greatest value of a whole-numbered entry, where that is a size.
    tops: dict[tuple[str, int], Term] = field(default_factory=dict)
    # Conditions on the free indices alone, such as i ≠ j: other values are passed over.
    filters: tuple[Term, ...] = ()
    sizes: list[str] = field(default_factory=list)
    # The range of each free index.
    indices: dict[str, Term] = field(default_factory=dict)
    # By space: how many indices pick out one random variable, the range of its outcomes,
    # and that of its members.
    random: dict[str, tuple[int, Term, Term]] = field(default_factory=dict)
    laws: dict[str, list[Fact]] = field(default_factory=dict)
    independence: tuple[Independence, ...] = ()
    ranks: dict[Symbol, int] = field(default_factory=dict)

    def spaces(self) -> set[str]:
        """Those that occur in it. The tables may speak of others too."""
        laws = [fact for facts in self.laws.values() for fact in facts]
        terms = [self.left, self.right, *self.constraints, *self.variables]
        terms += [*self.filters, *self.indices.values(), *self.tops.values()]
        terms += [term for fact in laws for term in (fact.subject, *fact.terms)]
        terms += [side for _, sides in self.structures.values() for side in sides]
        terms += [extent for found in self.random.values() for extent in found[1:]]
        return {symbol.space for term in terms for symbol in term.symbols}.union(self.sizes)
