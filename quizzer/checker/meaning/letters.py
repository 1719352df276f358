"""The letters that mean something of themselves unless they are declared: e, π, I, δ and 1."""

from itertools import pairwise

from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.doubt import Choice
from quizzer.checker.meaning.names import Name, letters_in, name_of, space_of
from quizzer.checker.meaning.resolver import Resolver
from quizzer.checker.meaning.term import Term, make
from quizzer.checker.statements import Property
from quizzer.notation.tree import Node, letter, parts_of, remembered, symbol, walk
from quizzer.text import Text

_FILLS = {"1.bold": "1", "1.bb": "1", "1.vec": "1", "0.bold": "0", "0.vec": "0", "I": "I",
          "I.bold": "I", "I.bb": "I"}  # fmt: skip
SPECIAL = frozenset((*_FILLS, "e", "e.bold", "pi", "const", "delta"))
_MATRICES = frozenset(("A", "B", "K", "M", "P", "Q", "W", "X", "Phi", "Sigma"))
PLAIN_LETTER = Choice(Text("e and π are ordinary symbols", "e 和 π 是普通符号"))
_NOT_KRONECKER = Choice(Text("δ is an ordinary symbol", "δ 是普通符号"))
_NOT_IDENTITY = Choice(Text("I is an ordinary symbol", "I 是普通符号"))
_BASIS = Choice(Text("eᵢ is the i-th standard basis vector", "eᵢ 是第 i 个标准基向量"))


def is_declared(resolver: Resolver, space: str) -> bool:
    """Whether an assumption is about that very name, as `e ∈ R` and `E[e] = 0` are."""
    for statement, letters, _ in resolver.scope.assumptions:
        if space in letters:
            subjects = statement.subjects if isinstance(statement, Property) else statement.args[:1]
            if any(part.kind == "symbol" and space_of(part.text) == space for part in subjects):
                return True
    return False


def _kronecker(indices: tuple[Term, ...]) -> Term:
    return make("cases", (t.ONE, make("cmp", indices, "="), t.ZERO, t.TRUE), "delta")


def _has_plain_e(node: Node, in_products: bool) -> bool:
    """Whether e is a term of the node, or is squared there. `E[e X]` may mean Euler's number."""
    if node.kind == "power" and node.args[1].kind != "number":
        return False
    inside = ("add", "neg", "power", "transpose", "given", "list", *["mul"] * in_products)
    return node.text == "e" or (
        node.kind in inside and any(_has_plain_e(arg, in_products) for arg in node.args)
    )


def _is_noise(resolver: Resolver) -> bool:
    """Whether the step or an assumption averages e, as `E[e] = 0` and `Var(x + e)` do."""
    stated = [each.statement for each in resolver.scope.assumptions if "e" in each.letters]
    return any(
        any(_has_plain_e(arg, node in stated) for arg in part.args)
        for node in (*resolver.written, *stated)
        if isinstance(node, Node)
        for part in _averages_in(node)
    )


@remembered
def _averages_in(node: Node) -> list[Node]:
    return [
        part
        for part in walk(node)
        if (part.kind == "call" and part.text in ("Var", "Cov"))
        or (part.kind == "apply" and letter(part.args[0].text) == "E")
    ]


def _is_used_as_a_variable(resolver: Resolver, text: str) -> bool:
    """As in `dL/dπ`, `argmax_π`, `e^T e` and `E[e]`."""
    if any(text in _variables_in(node) for node in resolver.written):
        return True
    return text == "e" and _is_noise(resolver)


@remembered
def _variables_in(node: Node) -> set[str]:
    factors = (each for part in parts_of("mul", node) for each in part.args[:-1])
    used = [each.args[0] for each in factors if each.kind == "transpose"]
    used += [
        part.args[1] for kind in ("derivative", "gradient", "big") for part in parts_of(kind, node)
    ]
    return {each.text for each in used}


def _may_be_a_basis(resolver: Resolver) -> bool:
    """Whether an `e_i` is transposed, or follows a matrix or a transpose."""

    def is_member(node: Node) -> bool:
        return node.kind == "sub" and space_of(node.args[0].text) == "e"

    return any(
        (part.kind == "transpose" and is_member(part.args[0]))
        or (part.kind == "mul" and any(
            is_member(factor) and (before.kind == "transpose" or before.text[:1].isupper())
            for before, factor in pairwise(part.args)
        ))
        for node in resolver.context()
        for part in walk(node)
    )  # fmt: skip


def _is_added_to_a_matrix(resolver: Resolver) -> bool:
    """As the I of `A + λI` is."""
    return any(
        letters_in(part) & _MATRICES
        and any(each.kind != "sub" and symbol("I") in (each, *each.args[-1:]) for each in part.args)
        for node in resolver.written
        for part in walk(node)
        if part.kind == "add"
    )


def special_value(resolver: Resolver, name: Name, indices: tuple[Term, ...]) -> Term | None:
    text = name.text
    if is_declared(resolver, name.space):
        return None
    if (
        text in _FILLS
        and not indices
        and (
            text != "I"
            or _is_added_to_a_matrix(resolver)
            or not resolver.reading.takes(_NOT_IDENTITY)
        )
    ):
        return make("fill", (), (_FILLS[text], resolver.fresh()))
    if text == "delta" and len(indices) == 2 and not resolver.reading.takes(_NOT_KRONECKER):
        return _kronecker(indices)
    if name.space == "e" and len(indices) == 1 and _may_be_a_basis(resolver):
        identity = make("fill", (), ("I", resolver.fresh()))
        return make("basis", (identity, *indices)) if resolver.reading.takes(_BASIS) else None
    if text in ("e", "pi") and not indices and not _is_used_as_a_variable(resolver, text):
        if resolver.scope.notes and resolver.reading.takes(PLAIN_LETTER):
            return None
        return t.E if text == "e" else t.PI
    return None


def sized_fill(resolver: Resolver, node: Node) -> Term | None:
    """`I_d`, `1_n` and `0_{d×1}`, whose subscripts are sizes; `I_{jk}` is an entry of I."""
    base, size, *more = node.args
    kind = base.text if base.kind == "number" and base.text in "01" else _FILLS.get(base.text)
    if kind is None or is_declared(resolver, space_of(base.text)):
        return None
    if kind == "I" and (name := name_of(node, resolver)) and resolver.definitions(name.space):
        return None
    if size.kind == "mul" and size.text == "×":
        if kind == "1" and size.args[1].text != "1":
            ones = [make("fill", (resolver(each),), ("1", resolver.fresh())) for each in size.args]
            return make("outer", tuple(ones))
        size = size.args[0]
    if len(size.text) > 1 and not size.text.isdigit():
        return None
    if base.text == "I" and resolver.reading.takes(_NOT_IDENTITY):
        return None
    if more:
        is_entry = kind == "I" and len(more) == 1
        return _kronecker((resolver(size), resolver(more[0]))) if is_entry else None
    return make("fill", (resolver(size),), (kind, resolver.fresh()))
