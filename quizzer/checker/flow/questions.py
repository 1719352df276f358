"""What a link asks, read from its form alone."""

from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.statements import Chain
from quizzer.notation.tree import DERIVATIVES, Node, is_primed_call, number, walk


def is_zero(node: Node) -> bool:
    return node.text in ("0", "0.bold", "0.vec") and not node.args


def has_derivative(node: Node) -> bool:
    return any(part.kind in DERIVATIVES or is_primed_call(part) for part in walk(node))


def variables_of(node: Node) -> set[str]:
    """What the node is a derivative by, if it is one."""
    return letters_in(*node.args[1:]) if is_primed_call(node) or node.kind in DERIVATIVES else set()


def opens_with_zero(chain: Chain) -> bool:
    """`0 = dL/dw = …`."""
    first = chain.links[0]
    return (
        is_zero(first.left)
        and has_derivative(first.right)
        and all(link.relation == "=" for link in chain.links)
    )


def sets_to_zero(chain: Chain, place: int) -> bool:
    """The `= 0` after a derivative: at the end of the chain or, in `A = 0 = B = 0`, of each row."""
    links = chain.links
    return (not place and opens_with_zero(chain)) or (
        links[place].relation == "="
        and is_zero(links[place].right)
        and has_derivative(links[0].left)
        and is_zero(links[-1].right)
    )


def is_enumeration(chain: Chain) -> bool:
    """`x_1 = x_2 = … = x_n` or `a = b = 4` says what values names have, and derives nothing."""
    lefts = [link.left for link in chain.links]
    return (
        len(lefts) > 1
        and all(link.relation == "=" for link in chain.links)
        and all(side.kind in ("symbol", "sub", "upper", "dots") for side in lefts)
        and (chain.role != "claim" or chain.inline or any(side.kind == "dots" for side in lefts))
    )


def solved(head: Node, body: Node) -> tuple[Node, Node]:
    """`s^2 = v` defines s, and `S^-1 = A` defines S."""
    if head.kind == "power" and head.args[1] == number(2):
        return head.args[0], Node("call", (body,), "sqrt")
    if head.kind == "power" and head.args[1] == number(-1):
        return head.args[0], Node("power", (body, number(-1)))
    return head, body


def is_symmetry(head: Node, body: Node) -> bool:
    """`w_ij = w_ji` or `K(x, z) = K(z, x)`."""
    return (
        len(head.args) == 3
        and body != head
        and body == head.rebuild(head.args[:1] + head.args[:0:-1])
    )


def is_update(head: Node, body: Node, known: Knowledge) -> bool:
    """`w = w - ηg`: the new value is made from the old one and something else."""
    found = known.head(head)
    if found is None or not any(known.head(part) == found for part in walk(body)):
        return False
    counts = body.kind == "add" and body.args[0] == head and body.args[1].kind == "number"
    normalises = body.kind == "div" and body.args[1].kind in ("norm", "big")
    has_value = known.definition_of(*found) is not None and body.kind == "add"
    return (
        counts
        or has_value
        or normalises
        or (bool(letters_in(body) - letters_in(head)) and body.kind in ("add", "mul", "div"))
    )


def _is_constant(node: Node, letters: tuple[str, ...]) -> bool:
    while node.kind in ("neg", "prime") or (node.kind == "sub" and node.args[1].kind == "number"):
        node = node.args[0]
    return node.kind in ("symbol", "words") and node.text.lower().rstrip(".s") in letters


def _without_constant(node: Node, letters: tuple[str, ...]) -> Node:
    if node.kind != "add":
        return node
    kept = tuple(arg for arg in node.args if not _is_constant(arg, letters))
    return node if len(kept) in (0, len(node.args)) else node.rebuild(kept)


def asking(left: Node, relation: str, right: Node) -> Question:
    if relation == "∈" and right.kind == "set":
        return Question(_vanishing(left, right), "=", number(0))
    return Question(left, relation, right)


def _vanishing(value: Node, members: Node) -> Node:
    """What is zero just where the value is one of the members."""
    return Node("mul", tuple(Node("add", (value, Node("neg", (each,)))) for each in members.args))


def question_for(chain: Chain, place: int) -> Question:
    link = chain.links[place]
    left, right = link.left, link.right
    if place and (left.kind == "dots" or (is_zero(left) and sets_to_zero(chain, place - 1))):
        left = chain.links[place - 1].left
    if link.relation == "∈":
        return asking(left, link.relation, right)
    relation = "=" if link.relation == "≡" else link.relation
    if relation == "=" and "add" in (left.kind, right.kind):
        letters: tuple[str, ...] = ("const", "constant")
        # A capital C is a constant where it closes a sum and the chain did not start with it.
        if any(side.kind == "add" and side.args[-1].text == "C" for side in (left, right)):
            letters += (
                ()
                if "C" in letters_in(chain.links[0].left)
                else ("c",) * ("c" not in letters_in(left, right))
            )
        bare = _without_constant(left, letters), _without_constant(right, letters)
        if bare[0] is not left or bare[1] is not right:
            (left, right), relation = bare, "+c"
    elif relation == "≈" and right.kind == "number" and right.text.isdigit():
        right = Node("number", (), right.text + ".", right.start, right.end)
    return Question(left, relation, right, (), chain.links[0].left)
