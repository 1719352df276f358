"""The verdict on a question: it holds if it does under a sensible reading, and fails if under all."""

from dataclasses import dataclass, replace
from itertools import combinations

from quizzer.checker.decide.decision import Decision, decide
from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.decide.trial import WORK
from quizzer.checker.meaning.claims import Question, Reached, reach
from quizzer.checker.meaning.doubt import (
    Choice,
    Reading,
    TooLarge,
    Undecided,
    too_large,
    unsupported,
)
from quizzer.checker.meaning.problem import Claim, Problem
from quizzer.checker.meaning.resolver import Resolver
from quizzer.checker.meaning.scope import Scope
from quizzer.checker.statements import Property
from quizzer.notation import parse
from quizzer.notation.tree import substitute, symbol
from quizzer.text import Text

_MOST_READINGS = 12
_FULL_RANK = "det(A^T A) + det(A A^T) > 10^(-9)"
_FAILED_READING_WORK = 10_000
# What a senseless formula, such as a set of optimisers in a sum, makes the arithmetic raise.
MISREADINGS: tuple[type[Exception], ...] = (
    ArithmeticError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)


@dataclass
class Judgement:
    outcome: Outcome
    question: Question
    scope: Scope
    flipped: frozenset[Choice] = frozenset()
    offered: tuple[Choice, ...] = ()
    # These are missing where the step could not be resolved.
    resolver: Resolver | None = None
    claim: Claim | None = None
    problem: Problem | None = None
    # The work that it took, in the units of a budget.
    spent: int = 0
    # The failure of the same question in a leaner scope, if it was tried there first.
    lean: Judgement | None = None

    @property
    def readings(self) -> tuple[Text, ...]:
        texts = (each.other if each in self.flipped else each.usual for each in self.offered)
        return tuple(text for text in texts if text)


def _reading_work(claim: Claim) -> int:
    """About what resolving and shaping it cost, in the units of a budget."""
    terms = (claim.left, claim.right, *claim.constraints)
    return 3000 + 300 * len(claim.facts) + 60 * sum(term.size for term in terms)


def _as_doubt(failure: Exception) -> Undecided:
    """No step stops a file, even by a fault of the checker's own."""
    if isinstance(failure, Undecided):
        return failure
    if isinstance(failure, RecursionError | MemoryError):
        return too_large()
    if isinstance(failure, MISREADINGS):
        return unsupported("this combination of notations", "这种记号组合")
    name = type(failure).__name__
    return Undecided(f"the checker failed on it ({name})", f"检查器在此步出错（{name}）")


def _with_invertibles(question: Question, scope: Scope) -> Question:
    """Random matrices are invertible, but a strict bound is also tried at singular ones."""
    regular = [
        substitute(parse(_FULL_RANK), {symbol("A"): subject})
        for each in scope.assumptions
        if isinstance(each.statement, Property)
        and each.statement.name in ("invertible", "full rank")
        for subject in each.statement.subjects
    ]
    return question._replace(premises=(*question.premises, *regular))


class Asking:
    """One question under many readings. What no flipped choice bears on is worked out once."""

    def __init__(self, question: Question, scope: Scope) -> None:
        self.question = question
        self.scope = scope
        self.reaches: list[tuple[Reading, Reached]] = []
        self.decisions: list[tuple[Claim, frozenset[Choice], Decision]] = []

    def _reach(self, reading: Reading) -> Reached:
        for earlier, reached in self.reaches:
            if (earlier.flipped ^ reading.flipped).isdisjoint(earlier.offered):
                reading.offered = earlier.offered
                return reached
        reached = reach(self.question, self.scope, reading)
        self.reaches.append((reading, reached))
        return reached

    def decide(self, claim: Claim, flipped: frozenset[Choice], work: int) -> Decision:
        for earlier, its_flipped, decision in self.decisions:
            if earlier == claim and (its_flipped ^ flipped).isdisjoint(decision.offered):
                return replace(decision, spent=0)
        decision = decide(claim, flipped, work)
        self.decisions.append((claim, flipped, decision))
        return decision

    def judged(self, flipped: frozenset[Choice], work: int) -> Judgement:
        question, scope, reading = self.question, self.scope, Reading(flipped)
        try:
            reached = self._reach(reading)
            decision = self.decide(reached.claim, flipped, work)
            if decision.outcome.witness and question.relation in "<>":
                narrower = _with_invertibles(question, scope)
                if narrower != question:
                    decision = decide(reach(narrower, scope, Reading(flipped)).claim, flipped, work)
        except Exception as failure:
            cause = _as_doubt(failure)
            offered = () if isinstance(cause, TooLarge) else tuple(reading.offered)
            outcome = Outcome("unknown", cause.reason, cause.remedy)
            return Judgement(outcome, question, scope, flipped, offered, spent=_FAILED_READING_WORK)
        return Judgement(
            decision.outcome,
            question,
            scope,
            flipped,
            (*reading.offered, *decision.offered),
            reached.resolver,
            reached.claim,
            decision.problem,
            decision.spent + _reading_work(reached.claim),
        )


def judge_as(
    question: Question, scope: Scope, flipped: frozenset[Choice], work: int = WORK
) -> Judgement:
    return Asking(question, scope).judged(flipped, work)


def judge(question: Question, scope: Scope, work: int = WORK, most_flips: int = 3) -> Judgement:
    asking = Asking(question, scope)
    first = asking.judged(frozenset(), work)
    if (
        first.outcome.verdict == "ok"
        or not first.offered
        or first.outcome.reason == too_large().reason
    ):
        return first
    tried = [first]
    choices, left = list(first.offered), work // 2
    for count in range(1, most_flips + 1):
        for flipped in combinations(list(choices), count):
            if len(tried) > _MOST_READINGS or left < 0:
                break
            other = asking.judged(frozenset(flipped), work // 4)
            left -= work if other.outcome.reason == too_large().reason else other.spent
            if other.outcome.verdict == "ok":
                return other
            tried.append(other)
            choices += [each for each in other.offered if each not in choices]
    # A difference in value says more than a clash of shapes.
    if first.outcome.shapes:
        return next((each for each in tried if each.outcome.witness), first)
    return first
