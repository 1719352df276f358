"""Signs that a failing step is a slip of the pen, which no unstated fact would explain."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any
lazy from fractions import Fraction

from quizzer.checker.decide.judgement import MISREADINGS, Judgement, judge_as
from quizzer.checker.flow.glancing import Retry
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.doubt import Undecided
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.meaning.problem import OPPOSITE
from quizzer.checker.meaning.scope import Scope
from quizzer.checker.meaning.strays import strays
from quizzer.checker.numeric.arithmetic import BITS, REALS, Value, precision
from quizzer.checker.numeric.compiler import paired
from quizzer.checker.numeric.world import TYING, Budget
from quizzer.checker.statements import Chain
from quizzer.notation.tree import Node, number, symbol, walk
lazy from quizzer.checker.decide.proportion import elsewhere

_WORK = 100_000
# For all the edits of one step.
_MENDING_WORK = 400_000
_MOST_EDITS, _MOST_SIGNS = 30, 6
_LARGEST_GAP = 1e12
_NO_PLAIN_VALUES = frozenset(("rounded", "optimum"))
_TWO = number(2)
_MIXED_UP = {"sum": "prod", "prod": "sum"}
_ATOMS = ("symbol", "number", "sub", "upper")


def is_a_slip(judgement: Judgement, chain: Chain, place: int) -> bool:
    question = judgement.question
    if judgement.outcome.shapes or question.relation not in "=≈":
        return False
    return _neighbours_agree(judgement, chain, place) or is_a_near_miss(judgement)


def _holds(judgement: Judgement) -> bool:
    return judgement.outcome.verdict == "ok" and not judgement.outcome.degenerate


def _holding(question: Question, judgement: Judgement) -> Judgement | None:
    other = Retry(question, judgement.scope).judged(judgement.flipped, _WORK)
    return other if _holds(other) else None


def never_holds(judgement: Judgement, scope: Scope) -> bool:
    """The opposite inequality is always true."""
    question = judgement.question
    opposite = OPPOSITE[question.relation].replace("<", "≤").replace(">", "≥")
    return bool(_holding(question._replace(relation=opposite), replace(judgement, scope=scope)))


def meant_to_cancel(side: Node) -> set[str]:
    """The plain letters that a sum both adds and takes away, as the c of `(x - c) + (c - y)`."""
    if side.kind != "add":
        return set()
    added = letters_in(*(term for term in side.args if term.kind != "neg"))
    taken = letters_in(*(term for term in side.args if term.kind == "neg"))
    return {each for each in added & taken if len(each) == 1 and each.islower() and each != "m"}


def is_constant(judgement: Judgement) -> bool:
    """The left side has one value, so that it cannot be an equation to solve."""
    witness = judgement.outcome.witness
    if witness is None or type(witness.left) not in REALS or witness.trial.closed:
        return True
    return bool(_holding(judgement.question._replace(right=_fraction(witness.left)), judgement))


def _fraction(value: Any) -> Node:
    top, bottom = Fraction(float(value)).limit_denominator(1000).as_integer_ratio()
    return Node("div", (number(top), number(bottom)))


def gap_of(witness: Any) -> float | None:
    """By how much the left side is the larger, if both are numbers."""
    if witness is None or type(witness.left) not in REALS or type(witness.right) not in REALS:
        return None
    return float(max(-_LARGEST_GAP, min(witness.left - witness.right, _LARGEST_GAP)))


def has_a_constant_gap(judgement: Judgement) -> bool:
    """It fails, and by the same amount at all values."""
    witness, question = judgement.outcome.witness, judgement.question
    if judgement.outcome.verdict != "wrong" or witness is None:
        return False
    if witness.trial.closed:
        return True
    gap = gap_of(witness)
    if gap is None or not 0 < abs(gap) < _LARGEST_GAP:
        return False
    shifted = Node("add", (question.right, _fraction(gap)))
    return bool(_holding(question._replace(relation="=", right=shifted), judgement))


def _neighbours_agree(judgement: Judgement, chain: Chain, place: int) -> bool:
    """The chain holds without one of the two sides, and that side has no symbol of its own."""
    question, claim = judgement.question, judgement.claim
    if claim is None or question.premises or question.relation != "=":
        return False
    skips = [
        (question._replace(right=link.right), claim.right)
        for link in chain.links[place + 1 : place + 2]
        if link.relation == "="
    ] + [
        (question._replace(left=link.left), claim.left)
        for link in chain.links[max(place - 1, 0) : place]
        if link.relation == "="
    ]
    for skip, odd in skips:
        other = _holding(skip, judgement) if skip.left != skip.right else None
        if other and other.claim:
            left, right = other.claim.left.symbols, other.claim.right.symbols
            if left & right <= odd.symbols <= left | right:
                return True
    return False


def is_a_near_miss(judgement: Judgement) -> bool:
    """One sign, one number or a Σ for a Π mends it."""
    question = judgement.question
    left, right = question.left, question.right
    # `min(-f) = max f` is a common way to say that they have the same solution.
    if (_is_bare(left) and _is_bare(right)) or {left.text, right.text} == {"min", "max"}:
        return False
    if _has_a_stray_name(judgement) or _left_varies_alone(judgement):
        return False
    sizes = sorted(letters_in(left, right) & judgement.scope.size_letters)
    means = [Node(kind, (right, symbol(size))) for size in sizes for kind in ("div", "mul")]
    edits = islice(_variants(right, set(walk(left)), term=True), _MOST_EDITS)
    work, refuted = _MENDING_WORK, {left, *_refuted_multiples(judgement, sizes)}
    for variant in dict.fromkeys((*edits, *means)):
        if variant not in refuted and work > 0:
            other = judge_as(
                question._replace(right=variant), judgement.scope, judgement.flipped, _WORK
            )
            if _holds(other):
                return True
            work -= other.spent
    return False


def _multiples(node: Node) -> dict[Node, Any]:
    """The usual slips in a factor, each with that factor."""
    scaled = {Node("mul", (_TWO, node)): 2, Node("div", (node, _TWO)): 0.5}
    return {_negated(node): -1, **({} if node.kind == "number" else scaled)}


def _refuted_multiples(judgement: Judgement, sizes: list[str]) -> Iterator[Node]:
    """The multiples of the right side that the values at which it failed rule out too."""
    witness, right = judgement.outcome.witness, judgement.question.right
    if not witness or judgement.question.relation != "=" or judgement.outcome.degenerate:
        return
    if not witness.trial.ops.isdisjoint(_NO_PLAIN_VALUES) or witness.world.style in TYING:
        return
    factors = _multiples(right)
    written = {each.space for each in witness.trial.problem.left.symbols}
    written |= {each.space for each in witness.trial.problem.right.symbols}
    for size in sizes:
        if size in written and (value := witness.world.atoms.get((size,))):
            factors[Node("mul", (right, symbol(size)))] = value
            factors[Node("div", (right, symbol(size)))] = 1 / value
    with suppress(*MISREADINGS):
        yield from (
            each for each, by in factors.items() if _differ(witness.left, witness.right * by)
        )


def has_a_sign_off(failed: Judgement) -> bool:
    """With the sign of one term in a sum changed, it is an identity."""
    question = failed.question
    if question.relation != "=" or not failed.outcome.witness or _has_a_stray_name(failed):
        return False
    variants = islice(_sign_changes(question.right, set(walk(question.left))), _MOST_SIGNS)
    return any(_holding(question._replace(right=each), failed) for each in variants)


def _sign_changes(node: Node, copied: set[Node]) -> Iterator[Node]:
    if node in copied or node.kind in _ATOMS:
        return
    for place, arg in enumerate(node.args):
        own = [_negated(arg)] if node.kind == "add" and place else []
        for variant in (*own, *_sign_changes(arg, copied)):
            yield node.rebuild((*node.args[:place], variant, *node.args[place + 1 :]))


def _negated(node: Node) -> Node:
    return node.args[0] if node.kind == "neg" else Node("neg", (node,))


def _has_a_stray_name(judgement: Judgement) -> bool:
    """No change of sign or factor can cancel it."""
    sizes = {each.lower() for each in judgement.scope.size_letters}
    return bool(judgement.claim and strays(judgement.claim) - sizes)


def _left_varies_alone(judgement: Judgement) -> bool:
    """The left side changes with a symbol that no edit of the right side can bring in."""
    witness = judgement.outcome.witness
    if not witness or not witness.trial.ops.isdisjoint(_NO_PLAIN_VALUES):
        return False
    problem = witness.trial.problem
    others = replace(problem, left=problem.right).spaces() | judgement.scope.size_letters
    own = {each.space for each in problem.left.symbols} - others - problem.indices.keys()
    if not own or judgement.question.relation != "=":
        return False
    with suppress(*MISREADINGS, Undecided), precision(BITS):
        moved = elsewhere(witness.trial, witness.world, own)
        moved.budget = Budget(_WORK)
        return _differ(witness.left, witness.trial.left(moved))
    return False


def _differ(left: Value, right: Value) -> bool:
    return any(abs(a - b) > 1e-6 * (abs(a) + abs(b)) + 1e-12 for a, b in paired(left, right))


def _is_bare(node: Node) -> bool:
    return node.kind in _ATOMS or (node.kind == "neg" and _is_bare(node.args[0]))


def _variants(node: Node, copied: set[Node], term: bool) -> Iterator[Node]:
    """The node with one change. A long part that the other side has too is left as it is."""
    if term:
        yield from _multiples(node)
    if node.kind == "number" and node.text in ("2", "3", "4"):
        yield from (number(int(node.text) + step) for step in (-1, 1))
    if node in copied or node.kind in _ATOMS:
        return
    if node.kind == "big" and node.text in _MIXED_UP:
        yield Node("big", node.args, _MIXED_UP[node.text])
    has_scripts = node.kind in ("big", "power") or node.text == "log"
    for place, arg in enumerate(node.args[:1] if has_scripts else node.args):
        for variant in _variants(arg, copied, term=node.kind == "add"):
            yield node.rebuild((*node.args[:place], variant, *node.args[place + 1 :]))
    if node.kind == "power" and node.args[0].text == "e":
        for variant in _variants(node.args[1], copied, term=True):
            yield node.rebuild((node.args[0], variant))
    if node.kind == "call" and node.text == "exp":
        yield node.rebuild((Node("neg", node.args[:1]),))
