"""The kinds of fact that a document states, told from their form."""

from quizzer.checker.meaning.names import letters_in
from quizzer.checker.statements import Link, Property, is_law
from quizzer.notation.tree import Node

_EXCLUSIVE = ({"<", ">"}, {"<", "≥"}, {"≤", ">"})


def relation(left: Node, sign: str, right: Node) -> Node:
    return Node("chain", (left, Node("relation", (), sign), right))


def chain_of(link: Link) -> Node:
    return relation(link.left, link.relation, link.right)


def is_equation(statement: Node | Property) -> bool:
    return isinstance(statement, Node) and statement.args[1].text == "="


def is_shape(statement: Node | Property) -> bool:
    if isinstance(statement, Property):
        return statement.name in ("scalar", "vector", "matrix", "square", "random")
    return statement.args[1].text == "∈" and statement.args[-1].kind == "power"


def is_of_reals(statement: Node | Property) -> bool:
    """It gives a shape and nothing more, unlike `x ∈ [0, 1]^d`."""
    if isinstance(statement, Property) or not is_shape(statement):
        return False
    return statement.args[-1].args[0].text in ("R", "R.bb")


def is_constraint(statement: Node | Property) -> bool:
    """It ties symbols together, where a bound such as `p > 0` only gives one its range."""
    if isinstance(statement, Property) or statement.args[1].text not in "=≠<≤>≥":
        return False
    sides = {statement.args[0].kind, statement.args[-1].kind}
    return is_equation(statement) or not (
        "number" in sides and sides <= {"number", "symbol", "sub"}
    )


def subjects_of(statement: Node | Property) -> set[str]:
    return letters_in(
        *(statement.subjects if isinstance(statement, Property) else statement.args[:1])
    )


def names_of(statement: Node | Property) -> set[str]:
    """What it is about: the h of `h_i(x) ∈ S`, but the X of `E[X] = 0`."""
    if isinstance(statement, Property) or statement.args[1].text not in "∈~":
        return subjects_of(statement)
    stem = statement.args[0]
    while stem.kind in ("apply", "sub", "upper"):
        stem = stem.args[0]
    return letters_in(stem)


def replaces(new: Node | Property, old: Node | Property) -> bool:
    """A name has one distribution and one shape at a time, and lies on one side of a bound."""
    if isinstance(new, Property) or isinstance(old, Property):
        return False
    if new.args[:2] != old.args[:2]:
        signs = {new.args[1].text, old.args[1].text}
        return new.args[::2] == old.args[::2] and signs in _EXCLUSIVE
    is_shape = new.args[1].text == "∈" and new.args[-1].kind == old.args[-1].kind == "power"
    return is_shape or is_law(new) or new == old
