"""One clause of maths as links: each side is parsed alone, so that a typo costs only its links."""

from quizzer.checker.reading.rows import Row, has_relation, outside_brackets
from quizzer.checker.reading.typos import stray_indices
from quizzer.checker.statements import Chain, Link, Property, Range, Remark
from quizzer.notation.errors import NotationError
from quizzer.notation.parser import parse_tokens
from quizzer.notation.tokens import Token, split
from quizzer.notation.tree import Node
from quizzer.text import Text

MISSING = Text("One side of this relation is missing.", "这个关系式缺少一边。")
_BOUNDS = frozenset("<≤>≥≠∈∉")


def try_parse(tokens: Row, tex: bool) -> Node | None:
    try:
        return parse_tokens(tokens, tex=tex)
    except NotationError:
        return None


def hiding_a_relation(clause: Row, tex: bool) -> Remark | None:
    """In `(a + b = c` an open bracket swallows the sign, so that no link is ever made."""
    if any(token.kind == "rel" for token in clause):
        try:
            parse_tokens(clause, tex=tex)
        except NotationError as error:
            return Remark(error.message, error.start, error.end) if error.typo else None
    return None


def extend(chain: Chain, head: Node | None, clause: Row, tex: bool, remarks: list[Remark]) -> None:
    """Adds the clause's links to the chain. `head` is the side before a leading relation."""

    def side(tokens: Row, sign: Token) -> Node:
        if not tokens:
            chain.errors[sign.start] = MISSING
            return Node("unreadable", (), "", sign.start, sign.end)
        try:
            return parse_tokens(tokens, tex=tex)
        except NotationError as error:
            chain.errors[tokens[0].start] = error.message
            if error.typo:
                remarks.append(Remark(error.message, error.start, error.end))
            return Node("unreadable", (), "", tokens[0].start, tokens[-1].end)

    cuts = [index for index in outside_brackets(clause) if clause[index].kind == "rel"]
    left = head or side(clause[: cuts[0]], clause[cuts[0]])
    for cut, stop in zip(cuts, [*cuts[1:], len(clause)], strict=True):
        sign = clause[cut]
        right = side(clause[cut + 1 : stop], sign)
        if sign.text == "=:":
            chain.links.append(Link(right, ":=", left, sign.start, sign.end))
        else:
            chain.links.append(Link(left, sign.text, right, sign.start, sign.end, sign.note))
        left = right
    if any(token.kind == "big" for token in clause):
        for link in chain.links[-len(cuts) :]:
            remarks += stray_indices(link, both_sides=link is chain.links[0])


def is_a_bound(chain: Chain) -> bool:
    """`x > 0`, `0 < p < 1`, `i ≠ j`: the kind of remark that qualifies the formula before it."""
    return all(
        link.relation in _BOUNDS
        and _is_simple(link.left)
        and (link.relation in "∈∉" or _is_simple(link.right))
        for link in chain.links
    )


def _is_simple(node: Node) -> bool:
    if node.kind in ("neg", "abs"):
        return _is_simple(node.args[0])
    return node.kind in ("symbol", "number", "sub", "upper", "infinity")


def listed_values(clauses: list[Row], tex: bool) -> tuple[Range | Chain | None, int]:
    """`i = 1, …, m` is a range, and `k = 1, 2` a choice; with how many more clauses that takes."""
    tokens = list(clauses[0])
    if len(tokens) < 3 or tokens[0].kind != "name" or tokens[1].text != "=":
        return None, 0
    taken = 0
    for (comma, *_), clause in zip(clauses[1::2], clauses[2::2], strict=False):
        if (
            comma.kind not in (",", ":")
            or comma.note
            or has_relation(clause)
            or clause[0].kind in ("words", "aside")
        ):
            break
        tokens += [comma, *clause]
        taken += 2
    elided = any(token.kind in ("…", ":") for token in tokens)
    if not (taken or elided) or any(token.kind in ("+", "*", "rel") for token in clauses[0][3:]):
        return None, 0
    values = split(tokens[2:], ",", "…", ":")
    nodes = [try_parse(value, tex) for value in values if value]
    found = [node for node in nodes if node is not None]
    if not found or len(found) < len(nodes) or found[0].kind not in ("number", "neg"):
        return None, 0
    index = Node("symbol", (), tokens[0].text, tokens[0].start, tokens[0].end)
    if elided:
        last = (
            found[-1] if values[-1] else Node("infinity", (), "", tokens[-1].start, tokens[-1].end)
        )
        return Range(index, found[0], last, index.start, tokens[-1].end), taken
    if any(node.kind not in ("number", "neg") for node in found):
        return None, 0
    choices = Node("set", tuple(found), "", found[0].start, found[-1].end)
    return Chain([Link(index, "∈", choices, tokens[1].start, tokens[1].end)]), taken


def parsed(mentions: list[Row | Node]) -> tuple[Node, ...]:
    """Those of the mentions that can be read and can have a property."""
    nodes = (try_parse(each, tex=True) if isinstance(each, list) else each for each in mentions)
    return tuple(
        node for node in nodes if node and node.kind not in ("dots", "number", "unreadable")
    )


def conditional_independence(clause: Row) -> Property | None:
    """`X ⊥ Y | Z`."""
    if not any(token.text == "⊥" for token in clause[:12]):
        return None
    parts = parsed([*split(clause, "rel", "|")])
    if len(parts) != 3 or len(split(clause, "|")) != 2:
        return None
    return Property("independent", parts[:2], clause[0].start, clause[-1].end, parts[2:])
