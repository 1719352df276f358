"""One cheap try at a question, for notes too long to give every step the full budget."""

from quizzer.checker.decide.decision import Decision
from quizzer.checker.decide.judgement import Asking, Judgement
from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.doubt import Choice
from quizzer.checker.meaning.names import space_of
from quizzer.checker.meaning.problem import Claim
from quizzer.checker.meaning.scope import Definition, Scope
from quizzer.checker.meaning.strays import strays, without_idle_equations
from quizzer.notation.tree import Node, remembered
from quizzer.text import Text

_WORK = 80_000
# A test that is left out counts as a quick failure, so that no more tries follow than would.
_SPARED = 2_000
_MOST_BULK = 120
# An optimum evaluates its objective many times.
_SEARCH = 10
_TOO_MUCH = Text(
    "it needs more work than a step in long notes is allowed",
    "所需的计算量超过了长篇笔记中单步的上限",
)
_APART = Text("Check this derivation in a file of its own.", "请把这段推导单独放在一个文件里检查。")


class _Glance(Asking):
    def decide(self, claim: Claim, flipped: frozenset[Choice], work: int) -> Decision:
        if claim.constraints and claim.relation in "=≈":
            claim = without_idle_equations(claim)
        return super().decide(claim, flipped, work)


class Retry(_Glance):
    """Only a success is of use, so what cannot hold is not tested."""

    def decide(self, claim: Claim, flipped: frozenset[Choice], work: int) -> Decision:
        if claim.relation == "=" and strays(claim):
            return Decision(Outcome("wrong"), (), None, _SPARED)
        return super().decide(claim, flipped, work)


def glance(
    question: Question,
    scope: Scope,
    flipped: frozenset[Choice] = frozenset(),
    is_retry: bool = False,
) -> Judgement:
    if _bulk_of(question, scope) > _MOST_BULK:
        return Judgement(Outcome("unknown", _TOO_MUCH, _APART), question, scope, flipped)
    return (Retry if is_retry else _Glance)(question, scope).judged(flipped, _WORK)


def _bulk_of(question: Question, scope: Scope) -> int:
    """About how many symbols the question has once its definitions are written out."""
    bulks: dict[Definition, int] = {}
    nodes = (question.left, question.right, *question.premises)
    return sum(_bulk(node, scope, bulks) for node in nodes)


def _bulk(node: Node, scope: Scope, bulks: dict[Definition, int]) -> int:
    total = 0
    for (space, is_indexed), times in _uses(node).items():
        definitions = scope.definitions.get(space, ())
        fitting = [each for each in definitions if is_indexed or not each.name.indices]
        for each in fitting:
            if each not in bulks:
                # A name met again inside its own definition stays as it is.
                bulks[each] = 1
                bulks[each] = _bulk(each.body, scope, bulks)
        total += times * ((max([bulks[each] for each in fitting]) if fitting else 1) + is_indexed)
    return total


@remembered
def _uses(node: Node) -> dict[tuple[str, bool], int]:
    """How often each space is evaluated, with an index or without."""
    found: dict[tuple[str, bool], int] = {}
    stack = [(node, 1)]
    while stack:
        part, times = stack.pop()
        is_indexed = part.kind in ("sub", "upper") and part.args[0].kind == "symbol"
        if is_indexed or part.kind == "symbol":
            key = space_of((part.args[0] if is_indexed else part).text), is_indexed
            found[key] = found.get(key, 0) + times
        else:
            is_search = part.kind == "big" and part.text not in ("sum", "prod")
            stack += [(arg, times * (_SEARCH if is_search else 1)) for arg in part.args[::-1]]
    return found
