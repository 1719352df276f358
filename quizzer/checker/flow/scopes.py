"""Scopes with less in them, or more, than the notes have put in force."""

from dataclasses import replace

from quizzer.checker.flow.facts import is_equation, is_shape
from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.meaning.scope import MODELS, Scope
from quizzer.checker.statements import is_law
from quizzer.notation.tree import DERIVATIVES, Node, number, symbol, walk

# What these act on may depend on their variable through a definition.
_LOOKING_INSIDE = (*DERIVATIVES, "integral", "limit", "prime", "at")


def lean_scope(known: Knowledge, question: Question) -> Scope | None:
    """Without the definitions that both sides share, the equations assumed and what is old.

    Most steps are algebra in the names as they stand, which is then quick and safe from whatever
    else long notes have said of those names. None if that leaves the scope as it is.
    """
    scope = known.scope
    if not scope.notes or question.premises or question.relation != "=":
        return None
    sides = [letters_in(question.left), letters_in(question.right)]
    needed = set(known.reach_of(*_looked_into(question)))
    while lopsided := (sides[0] ^ sides[1]) & scope.definitions.keys() - needed:
        for space in sorted(lopsided):
            needed.add(space)
            sides[space in sides[1]] |= letters_in(
                *(each.body for each in scope.definitions[space])
            )
    reach = known.reach_of(question.left, question.right)
    hidden = reach & scope.definitions.keys() - needed
    kept = tuple(
        each
        for each in scope.assumptions
        if is_shape(each.statement)
        or (each.section == scope.section and not is_equation(each.statement))
    )
    dropped = (each for each in scope.assumptions if each not in kept)
    if not hidden and not any(each.letters & reach for each in dropped):
        return None
    if any(_needs_its_shape(known, space, question) for space in hidden):
        return None
    definitions = {space: each for space, each in scope.definitions.items() if space not in hidden}
    return replace(scope, definitions=definitions, assumptions=kept)


def _looked_into(question: Question) -> list[Node]:
    return [
        part
        for side in (question.left, question.right)
        for part in walk(side)
        if part.kind in _LOOKING_INSIDE
        or (part.kind == "big" and part.text not in ("sum", "prod"))
        or (part.kind == "call" and part.text in ("Var", "Cov"))
        or (part.kind == "apply" and letters_in(part.args[0]) & {"E", "E.bb"})
    ] + [
        # A name defined with a free index varies along a sum over it.
        part.args[0]
        for side in (question.left, question.right)
        for part in walk(side)
        if part.kind == "big" and part.args[0].kind == "symbol"
    ]


def _needs_its_shape(known: Knowledge, space: str, question: Question) -> bool:
    """A plain capital left free would be taken for a number, and commute."""
    plain = symbol(space)
    return (
        space[0].isupper()
        and not any(each.parameters for each in known.scope.definitions[space])
        and any(part.kind == "mul" and plain in part.args for part in walk(question.left))
    )


def without_laws(scope: Scope, letters: frozenset[str]) -> Scope | None:
    """What holds for every distribution holds for the one that is named."""
    kept = tuple(each for each in scope.assumptions if not is_law(each.statement))
    laws = (each for each in scope.assumptions if is_law(each.statement))
    named = {letter.lower() for each in laws for letter in each.letters}
    if named.isdisjoint(map(str.lower, letters)):
        return None
    definitions = {space: each for space, each in scope.definitions.items() if space != MODELS}
    return replace(scope, assumptions=kept, definitions=definitions)


def with_sizes_counting(known: Knowledge, scope: Scope, question: Question) -> Scope | None:
    """A letter that sums run up to is at least 1, in a formula with no sum too."""
    sizes = letters_in(question.left, question.right) & scope.size_letters
    bounds = tuple(
        known.assumption(Node("chain", (symbol(size), Node("relation", (), "≥"), number(1))))
        for size in sorted(sizes)
    )
    return replace(scope, assumptions=(*scope.assumptions, *bounds)) if bounds else None
