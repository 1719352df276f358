"""What earlier lines have established, for a step that does not hold on its own."""

from collections.abc import Iterator
from dataclasses import replace

from quizzer.checker.decide.judgement import Judgement, judge, judge_as
from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.decide.trial import WORK
from quizzer.checker.flow.evidence import has_a_sign_off
from quizzer.checker.flow.glancing import glance
from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.flow.scopes import lean_scope, with_sizes_counting, without_laws
from quizzer.checker.flow.steps import SIGN_OR_ZERO
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.doubt import Choice
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.meaning.resolver import AFRESH
from quizzer.checker.meaning.scope import Scope
from quizzer.notation.tree import DERIVATIVES, Node, substitute, walk

# The work for a second thought on a step, and for any thought once the reserve has run out.
_SECOND_WORK, _LITTLE_WORK = 300_000, 50_000
# Steps that fail to hold draw on a reserve, to which every step adds a little.
_RESERVE, _ADDED_BY_A_STEP = 4_000_000, 15_000
# Notes are skimmed once this much has gone on failures. Each of their links counts against it.
_PATIENCE, _TAKEN_BY_A_LINK = 4_000_000, 40_000
# In skimming, how much work may have failed before each kind of retry is left out.
_LIKELY_SHOTS, _LONG_SHOTS = 25_000, 8_000
_MOST_PREMISES = 4
_MOST_KEPT = 40
_MOST_FORMS = 3


class Recall:
    def __init__(self, known: Knowledge, links: int) -> None:
        self.known = known
        self.patience = _PATIENCE - _TAKEN_BY_A_LINK * links
        self.reserve = _RESERVE
        # The conditions and results of this section, as chains with their letters.
        self.facts: dict[Node, set[str]] = {}
        # Those of them that hold only at a solution.
        self.conditions: set[Node] = set()
        # Those of them that date from the section before, and go at the next heading.
        self.older: set[Node] = set()
        # What each quantity, such as `p(y, w)` or `dL/dw`, was said to equal, the latest first.
        self.forms: dict[Node, tuple[Node, ...]] = {}

    def open_section(self, aged: list[Node]) -> None:
        """`aged` are the equations that are no longer assumed outright."""
        self.facts = {fact: own for fact, own in self.facts.items() if fact not in self.older}
        self.older = set(self.facts)
        for fact in aged:
            self.establish(fact)

    def forget(self, names: set[str]) -> None:
        reach = self.known.reach_of
        self.facts = {fact: own for fact, own in self.facts.items() if not names & reach(fact)}
        self.forms = {each: own for each, own in self.forms.items() if not names & reach(each)}

    def conditions_in_force(self) -> list[Node]:
        return [fact for fact in self.facts if fact in self.conditions]

    @property
    def is_skimming(self) -> bool:
        return self.known.scope.notes and self.patience < 0

    def first_thought(self, question: Question) -> Judgement:
        if self.is_skimming:
            return glance(question, self.known.scope)
        return judge(question, self.known.scope)

    def establish(self, fact: Node, is_condition: bool = False) -> None:
        if is_condition:
            self.conditions.add(fact)
        if fact.args[1].text in "=<≤>≥≠":
            self.facts.pop(fact, None)
            self.facts[fact] = letters_in(fact)
            if len(self.facts) > _MOST_KEPT:
                del self.facts[next(iter(self.facts))]

    def state(self, quantity: Node, form: Node) -> None:
        if letters_in(quantity) and quantity not in walk(form):
            others = [each for each in self.forms.get(quantity, ()) if each != form]
            self.forms[quantity] = (form, *others)[:_MOST_FORMS]

    def skimmed(self, question: Question, before: tuple[Node, ...] = ()) -> Judgement:
        """Only the tries that often succeed. A failure here is not yet a mistake."""
        lean = lean_scope(self.known, question)
        plain = first = glance(question, lean or self.known.scope)
        # What is too hard in the lean scope is no easier in the full one.
        if lean and (first.outcome.verdict == "wrong" or not first.claim):
            first = glance(question, self.known.scope)
            first.lean = plain if plain.outcome.verdict == "wrong" else None
        if first.outcome.verdict == "ok":
            return _unless_by_a_zero(plain, first)
        spent = first.spent
        for is_likely, other, scope, flipped in self._tries(question, first, before):
            if spent < (_LIKELY_SHOTS if is_likely else _LONG_SHOTS):
                second = glance(other, scope, flipped, is_retry=not first.outcome.shapes)
                if _settles(second, question):
                    return _unless_by_a_zero(plain, second)
                spent += second.spent
                # A difference in value says more than a clash of shapes.
                if flipped and first.outcome.shapes and second.outcome.witness:
                    first = second
        return first

    def _tries(
        self, question: Question, first: Judgement, before: tuple[Node, ...]
    ) -> Iterator[tuple[bool, Question, Scope, frozenset[Choice]]]:
        """Each with whether it is likely to succeed."""
        usual: frozenset[Choice] = frozenset()
        has_values = first.outcome.witness is not None
        if AFRESH in first.offered and not has_values:
            yield True, question, first.scope, frozenset([AFRESH])
        for other, scope in self._rewordings(question, first):
            yield True, other, scope, usual
        leaning = [
            question._replace(premises=(*question.premises, *premises))
            for premises in (self._premises(question, before) if has_values else ())
        ]
        if leaning and before:
            yield True, leaning.pop(0), first.scope, usual
        for choice in first.offered:
            if choice != AFRESH or has_values:
                yield False, question, first.scope, frozenset([choice])
        for other in leaning:
            yield False, other, first.scope, usual

    def judged(self, question: Question, before: tuple[Node, ...] = ()) -> Judgement:
        """`before` are the links just above, which the step may be a rearrangement of."""
        self.reserve = min(self.reserve + _ADDED_BY_A_STEP, _RESERVE)
        is_spent = self.reserve < 0 and self.known.scope.notes
        work = _LITTLE_WORK if is_spent else _SECOND_WORK
        if lean := lean_scope(self.known, question):
            quick = judge_as(question, lean, frozenset(), 2 * work)
            if quick.outcome.verdict == "ok":
                return quick
            self._charge(quick)
        first = judge(question, self.known.scope, work if is_spent else WORK)
        if first.outcome.verdict == "ok":
            return first
        self._charge(first, readings=len(first.offered))
        allowed = work
        for other, scope in self._second_thoughts(question, first, before):
            leans = other.premises != question.premises
            second = (
                judge_as(other, scope, first.flipped, allowed)
                if leans
                else judge(other, scope, allowed, most_flips=1)
            )
            if _settles(second, question):
                return _unless_by_a_zero(first, second) if leans and scope.notes else second
            self._charge(second)
            work -= second.spent
            if work < 0:
                break
        return first

    def _charge(self, failed: Judgement, readings: int = 0) -> None:
        """Each other reading is taken to have cost as much as the first."""
        wasted = failed.spent * (1 + readings)
        self.reserve = max(self.reserve - wasted, -_SECOND_WORK)
        self.patience -= wasted

    def _second_thoughts(
        self, question: Question, first: Judgement, before: tuple[Node, ...]
    ) -> Iterator[tuple[Question, Scope]]:
        if first.scope.notes:
            yield from self._rewordings(question, first)
        if first.outcome.verdict == "wrong" or (first.claim and before):
            for premises in self._premises(question, before):
                yield question._replace(premises=(*question.premises, *premises)), first.scope

    def _rewordings(self, question: Question, first: Judgement) -> Iterator[tuple[Question, Scope]]:
        scope, letters = first.scope, self.known.reach_of(question.left, question.right)
        if first.outcome.verdict == "unknown" and (lawless := without_laws(scope, letters)):
            scope = lawless
            yield question, scope
        if question.relation in "<≤>≥" and (
            counting := with_sizes_counting(self.known, scope, question)
        ):
            yield question, counting
        sides = question.left, question.right
        if latest := self.known.with_latest_forms(scope, *sides):
            yield question, latest
        stated = [part for side in sides for part in _quantities(side) if part in self.forms]
        for age in range(max((len(self.forms[part]) for part in stated), default=0)):
            forms = {part: self.forms[part][: age + 1][-1] for part in stated}
            left, right = (substitute(side, forms) for side in sides)
            # Saying a thing twice does not check it.
            if (question.left, question.right) != (left, right) and right != left:
                yield question._replace(left=left, right=right), latest or scope

    def _premises(self, question: Question, before: tuple[Node, ...]) -> Iterator[tuple[Node, ...]]:
        if before:
            yield before
        letters = self.known.reach_of(question.left, question.right, *question.premises)
        useful = [
            fact
            for fact, own in self.facts.items()
            if own & letters
            # An equation may bring in one more unknown, which it is then solved for.
            and len(own - letters - self.known.counters) <= (fact.args[1].text == "=")
            and fact not in question.premises
        ][-_MOST_PREMISES:]
        if len(useful) > 1:
            yield tuple(useful)
        yield from ((fact,) for fact in useful[:-3:-1] if (fact,) != before)


def _settles(second: Judgement, question: Question) -> bool:
    """Further premises that can only be met by making something zero prove anything."""
    leans = second.question.premises != question.premises
    return second.outcome.verdict == "ok" and not (leans and second.outcome.degenerate)


def _unless_by_a_zero(plain: Judgement, holding: Judgement) -> Judgement:
    """Something said elsewhere can make a term vanish, and so hide that its sign is wrong."""
    if plain.question.premises or not has_a_sign_off(plain):
        return holding
    return replace(plain, outcome=Outcome("unknown", SIGN_OR_ZERO))


def _quantities(node: Node) -> Iterator[Node]:
    """The parts that an earlier formula can be put in for."""
    yield node
    if node.kind not in ("sub", "upper", "apply"):
        for arg in node.args[:1] if node.kind in DERIVATIVES else node.args:
            yield from _quantities(arg)
