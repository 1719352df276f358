"""Splits a decorated symbol into a name and its indices."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from quizzer.notation.tree import Node, letter, remembered, walk

INDEX_LETTERS = frozenset("ijklmnt")
# A reading may take one of these for a size that is left unnamed.
COUNT_LETTERS = "nNmMKdDT"
_RAISED_INDEX_LETTERS = frozenset("ijklt")
_SCRIPTED = frozenset(("sub", "upper", "prime", "power"))
_SAMPLED = frozenset(["x", "y", "z", "w", "theta", "W", "b", "a", "h", "delta", "X", "t", "mu"])


class _NameFields(NamedTuple):
    text: str
    indices: tuple[Node, ...]
    space: str


class Name(_NameFields):
    """`text` holds the labels too, as in "S_B". A raised index comes before a lowered one."""

    __slots__ = ()

    def __new__(cls, text: str, indices: tuple[Node, ...] = (), space: str = "") -> Name:
        return tuple.__new__(cls, (text, indices, space or space_of(text)))


@lru_cache(maxsize=4096)
def space_of(text: str) -> str:
    return text.replace(".bold", "").replace(".vec", "") if "." in text else text


@lru_cache(maxsize=4096)
def base_letter(text: str) -> str:
    return letter(text).partition("_")[0].partition("^")[0].rstrip("'")


plain_name = lru_cache(maxsize=4096)(Name)


def looks_like_index(node: Node) -> bool:
    """`t`, `t + 1` or `i`: what may stand raised without being a power."""
    if node.kind == "add" and len(node.args) == 2:
        return looks_like_index(node.args[0]) and repr(node.args[1]) in ("1", "neg(1)")
    return node.kind == "symbol" and node.text in _RAISED_INDEX_LETTERS


def _is_label(node: Node, owner: Name, letters: Container[object]) -> bool:
    if node.kind != "symbol":
        return node.kind == "words"
    return not (
        letter(node.text) in INDEX_LETTERS
        or node.text in letters
        or (owner.space, node.text) in letters
    )


def name_of(node: Node, letters: Container[object] = ()) -> Name | None:
    """`letters` are indices too, besides those that always are; so is `h` on w, if ("w", "h") is."""
    if node.kind == "symbol":
        return plain_name(node.text)
    if node.kind not in _SCRIPTED:
        return None
    name, may_differ = _usual_name(node)
    return _scripted_name(node, letters) if may_differ else name


@remembered
def _usual_name(node: Node) -> tuple[Name | None, bool]:
    """The name where no further letters are indices, and whether it has a label that could be."""
    name = _scripted_name(node, ())
    return name, name is not None and ("_" in name.text or "^" in name.text)


def _scripted_name(node: Node, letters: Container[object]) -> Name | None:
    kind = node.kind
    if kind == "power":
        raised = node.text == "(" and looks_like_index(node.args[1])
        inner = name_of(node.args[0], letters) if raised else None
        if inner is None or base_letter(inner.text) not in _SAMPLED:
            return None
    elif not (inner := name_of(node.args[0], letters)):
        return None
    if kind == "prime":
        return Name(inner.text + "'", inner.indices)
    scripts = node.args[1:]
    if inner.text in ("E", "E.bb") and any(script.kind in ("chain", "apply") for script in scripts):
        return None
    labels = [script for script in scripts if _is_label(script, inner, letters)]
    # In `x_{max}` or `S_{train}` every letter belongs to the label.
    if labels and len(scripts) > 2 and all(script.kind == "symbol" for script in scripts):
        labels = list(scripts)
    indices = tuple(script for script in scripts if script not in labels)
    sign = "_" if kind == "sub" else "^"
    text = inner.text + sign + "".join(label.text for label in labels) if labels else inner.text
    return Name(text, inner.indices + indices if kind == "sub" else indices + inner.indices)


def spelt_word(node: Node) -> str:
    """ "yes" for small letters with no space between them, which the lexer took for a product."""
    parts = node.args if node.kind == "mul" else ()
    word = "".join(part.text if part.kind == "symbol" else " " for part in parts)
    touching = all(first.end == second.start for first, second in pairwise(parts))
    return (
        word if word.isalpha() and word.islower() and len(word) == len(parts) and touching else ""
    )


def names_in(node: Node, letters: Container[object] = ()) -> Iterator[Name]:
    """The whole names in a formula: `S_b` is one, and the S in it is none."""
    for part in _outer_names(node):
        if name := name_of(part, letters):
            yield name
            for index in name.indices:
                yield from names_in(index, letters)


@remembered
def _outer_names(node: Node) -> list[Node]:
    return [node] if name_of(node) else [each for arg in node.args for each in _outer_names(arg)]


@remembered
def _bare_by_letter(node: Node) -> dict[str, dict[Node, None]]:
    found: dict[str, dict[Node, None]] = {}
    stack = [node]
    while stack:
        part = stack.pop()
        if name := name_of(part):
            found.setdefault(base_letter(name.text), {})[part] = None
        else:
            stack += part.args[part.kind == "apply" :]
    return found


def stands_bare(letters: Container[object], name: Name, nodes: tuple[Node, ...]) -> bool:
    """Whether the name is also written with no bracket and no script after it."""
    stem = base_letter(name.text)
    for node in nodes:
        for each in _bare_by_letter(node).get(stem, ()):
            found = name_of(each, letters)
            if found and found.space == name.space and len(found.indices) == len(name.indices):
                return True
    return False


@remembered
def _letters(node: Node) -> frozenset[str]:
    return frozenset([space_of(part.text) for part in walk(node) if part.kind == "symbol"])


def letters_in(*nodes: Node) -> set[str]:
    """The symbols, fonts aside: enough to tell whether two formulas may bear on each other."""
    return set(_letters(nodes[0])) if len(nodes) == 1 else set().union(*map(_letters, nodes))


@remembered
def arguments_of(node: Node) -> tuple[Node, ...]:
    """The arguments of an `apply`, on both sides of a bar or a semicolon."""
    return tuple([each for arg in node.args[1:] for each in _flat(arg)])


def _flat(part: Node) -> list[Node]:
    if part.kind in ("given", "list"):
        return [each for arg in part.args for each in _flat(arg)]
    return [part]
