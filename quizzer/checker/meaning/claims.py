"""Gathers a relation and the assumptions that bear on it into a claim."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.doubt import Choice, Reading, TooLarge, Undecided
from quizzer.checker.meaning.names import arguments_of, letters_in, name_of
from quizzer.checker.meaning.problem import Claim, Fact, Independence
from quizzer.checker.meaning.randomness import CHANCE, random_spaces, structural_spaces
from quizzer.checker.meaning.resolver import AFRESH, Resolver
from quizzer.checker.meaning.scope import Assumption, Scope
from quizzer.checker.meaning.sides import resolve_sides
from quizzer.checker.meaning.term import Term
from quizzer.checker.statements import Property
from quizzer.notation import is_ambiguous, other_reading
from quizzer.notation.tree import Node, parts_of, walk
from quizzer.notation.vocabulary import PROBABILITIES
from quizzer.text import Text
lazy from quizzer.checker.meaning.assumptions import assume_property, assume_relation
lazy from quizzer.checker.meaning.dots import dotted_vectors
lazy from quizzer.checker.meaning.events import sides
lazy from quizzer.checker.meaning.heads import function_definition, is_function
lazy from quizzer.checker.meaning.implied import with_implied_parameters

_LEFT_REACH = Choice(
    Text(
        "on the left, a slash or a function reaches the other way",
        "左边的斜线或函数的作用范围按另一种方式理解",
    )
)
_RIGHT_REACH = Choice(
    Text(
        "on the right, a slash or a function reaches the other way",
        "右边的斜线或函数的作用范围按另一种方式理解",
    )
)


class Question(NamedTuple):
    """Whether `left relation right`, where the `premises` (chains) hold."""

    left: Node
    relation: str
    right: Node
    premises: tuple[Node, ...] = ()
    # The first side of the chain: it says what `∝` and `+ const` are about.
    head: Node | None = None


@dataclass
class Reached:
    claim: Claim
    resolver: Resolver


def _bearing(resolver: Resolver) -> tuple[list[Term], list[Independence]]:
    """Resolves each assumption that shares a letter with the step, or with one that does."""
    scope = resolver.scope
    letters = letters_in(*resolver.written, *(each.body for each in resolver.expanded))
    letters |= {*resolver.aliases, *resolver.aliases.values()}
    letters |= {each.replace(".bar", "") for each in letters}
    if "expect" in resolver.ops or resolver.random:
        letters |= {each.swapcase() for each in letters}
    else:
        resolver.presumed_no_chance = True
    passing = scope.index_letters | scope.size_letters | _PASSING
    waiting = dict(enumerate(scope.assumptions))
    taken = []
    while found := [
        place
        for place, each in waiting.items()
        if not letters.isdisjoint(each.letters)
        and not letters.isdisjoint(each.letters - passing - _real_line(each) or each.letters)
    ]:
        for place in found:
            each = waiting.pop(place)
            if each.section == scope.section or not resolver.reading.takes(AFRESH):
                taken.append(place)
                letters |= each.letters
    constraints: list[Term] = []
    independence: list[Independence] = []
    for each in [scope.assumptions[place] for place in sorted(taken)]:
        try:
            if isinstance(each.statement, Property):
                more, independent = assume_property(resolver, each.statement)
                independence += independent
            else:
                more = assume_relation(resolver, each.statement)
            constraints += more
        except TooLarge:
            raise
        except Undecided:
            resolver.doubt("an assumption about it could not be used", "有一个相关的假设无法使用")
    return constraints, independence


_PASSING = frozenset(["i", "j", "k", "R.bb", "I", "E", "E.bb", "N.cal", "P", "0", "1", "e", "pi"])


def _real_line(assumption: Assumption) -> set[str]:
    """The R of `x ∈ R` is a set, and that of `|x| ≤ R` a number."""
    stated = assumption.statement
    return {"R"} if isinstance(stated, Node) and stated.args[1].text == "∈" else set()


def _head_variables(resolver: Resolver, head: Node) -> list[Term]:
    """What precedes the bar in a probability, or else a function's arguments."""
    name = name_of(head, resolver)
    definition = name and function_definition(resolver, name, 1)
    items: list[Node] = list(definition.parameters or ()) if definition else []
    for part in walk(head):
        if not items and part.kind == "apply" and is_function(resolver, part):
            stem = part.args[0].args[0] if part.args[0].kind == "sub" else part.args[0]
            barred = stem.text in PROBABILITIES or part.args[1].kind == "given"
            items = sides(part)[0] if barred else list(arguments_of(part))
    found = []
    for item in items:
        subject = (
            item.args[-1]
            if item.kind == "chain"
            else item.args[0]
            if item.kind == "power"
            else item
        )
        if item.kind == "chain" and not name_of(subject, resolver):
            subject = item.args[0]
        if own := name_of(subject, resolver):
            space = resolver.aliases.get(own.space, own.space)
            found.append(t.var(space, *map(resolver, own.indices)))
    return found


@lru_cache(maxsize=1024)
def _spaces(term: Term) -> frozenset[str]:
    return frozenset([symbol.space.lower() for symbol in term.symbols])


def _related(constraints: list[Term], terms: list[Term], facts: list[Fact]) -> list[Term]:
    """The constraints that share a symbol with the terms, or with another that does."""

    structural = {space.lower() for space in structural_spaces(terms + constraints)}
    wanted = {space for term in terms for space in _spaces(term)}
    wanted |= {space for fact in facts for term in fact.terms for space in _spaces(term)}
    kept: list[Term] = []
    while more := [
        each for each in constraints
        if each not in kept and (_spaces(each) - structural or _spaces(each)) & wanted
    ]:  # fmt: skip
        kept += more
        wanted.update(*map(_spaces, more))
    return [each for each in dict.fromkeys(constraints) if each in kept]


def _once(question: Question, resolver: Resolver) -> Claim:
    left, relation, right, premises, head = question
    resolver.written = (left, right, *premises)
    if parts_of("derivative", left, right) or parts_of("gradient", left, right):
        left, right = with_implied_parameters(resolver, left, right)
        resolver.written = (left, right, *premises)
    resolver.rounding = True
    terms = resolve_sides(resolver, left, relation, right)
    resolver.ops = terms[0].ops | terms[1].ops
    scope = resolver.scope
    variables = _head_variables(resolver, head or left) if relation in ("∝", "+c") else []
    if not (
        premises
        or scope.assumptions
        or resolver.facts
        or scope.ranks
        or resolver.ops & CHANCE
        or (resolver.dotted and terms[0].symbols)
    ):
        return Claim(terms[0], relation, terms[1], variables=tuple(variables))
    resolver.rounding = False
    given: list[Term] = []
    if premises:
        given = [each for premise in premises for each in assume_relation(resolver, premise)]
    assumed, independence = _bearing(resolver) if scope.assumptions else ([], [])
    constraints = given + (_related(assumed, terms + given, resolver.facts) if assumed else [])
    every = terms + constraints
    by_chance = any(term.ops & CHANCE for term in every)
    symbols = set().union(*(term.symbols for term in every))
    ranks = {symbol: scope.ranks[symbol] for symbol in symbols if symbol in scope.ranks}
    if resolver.dotted:
        ranks = dotted_vectors(resolver, t.cmp(terms[0], relation, terms[1]), constraints) | ranks
    return Claim(
        terms[0],
        relation,
        terms[1],
        tuple(constraints),
        tuple(dict.fromkeys(resolver.facts)),
        tuple(independence) if by_chance else (),
        tuple(variables),
        tuple(sorted(ranks.items())),
        frozenset(random_spaces(resolver, every) if by_chance else ()),
    )


def reach(question: Question, scope: Scope, reading: Reading) -> Reached:
    """Which names are random is only known after one pass, and changes how sums are read."""
    left, _, right, premises, _ = question
    if is_ambiguous(right) and reading.takes(_RIGHT_REACH):
        question = question._replace(right=other_reading(right))
    if any(map(is_ambiguous, (left, *premises))) and reading.takes(_LEFT_REACH):
        question = question._replace(
            left=other_reading(left), premises=tuple(map(other_reading, premises))
        )
    earlier: Resolver | None = None
    for _ in range(4):
        resolver, failure = Resolver(scope, reading), None
        if earlier:
            resolver.random = earlier.random - (earlier.parameters - earlier.subjects)
            resolver.valued, resolver.aliases = set(earlier.valued), dict(earlier.aliases)
            resolver.subjects, resolver.parameters = set(earlier.subjects), set(earlier.parameters)
        try:
            claim = _once(question, resolver)
            _share_names(resolver, claim)
        except TooLarge:
            raise
        except Undecided as undecided:
            failure = undecided.afresh()
        if _chance_names(resolver) == _chance_names(earlier) if earlier else _is_final(resolver):
            break
        earlier = resolver
    if failure:
        raise failure.afresh()
    return Reached(claim, resolver)


def _chance_names(resolver: Resolver) -> tuple[object, ...]:
    return resolver.random, resolver.valued, resolver.aliases, resolver.parameters


def _is_final(first: Resolver) -> bool:
    """Whether a first pass read nothing that it would read otherwise with what it has learnt."""
    if first.valued or first.aliases or first.parameters:
        return False
    return not first.random or (
        not first.presumed_no_chance
        and first.presumed_fixed.isdisjoint(first.random | first.subjects)
    )


def _share_names(resolver: Resolver, claim: Claim) -> None:
    """The X of `E[X]` is the variable whose values `p(x)` weighs."""
    for space in claim.random - resolver.random:
        if space.lower() != space and space.lower() in resolver.random:
            resolver.aliases[space] = space.lower()
