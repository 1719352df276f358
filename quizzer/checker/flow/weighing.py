"""Tests a step with all that is known, and weighs whether a failure is a mistake."""

from dataclasses import replace

from quizzer.checker.decide.judgement import Judgement, judge
from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.flow import customs, doubts, evidence, lapsing, steps
from quizzer.checker.flow.customary import Customary
from quizzer.checker.flow.facts import chain_of
from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.flow.questions import question_for, variables_of
from quizzer.checker.flow.quoting import Quotations
from quizzer.checker.flow.recall import Recall
from quizzer.checker.flow.steps import Finding
from quizzer.checker.flow.unsaid import Unsaid
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.statements import Chain, Document
from quizzer.notation.tree import DERIVATIVES, Node, walk
from quizzer.text import Text


class Scales:
    def __init__(self, document: Document, known: Knowledge) -> None:
        self.notes = document.notes
        self.known = known
        chains = (each for each in document.statements if isinstance(each, Chain))
        self.recall = Recall(known, sum(len(each.links) for each in chains))
        self.unsaid = Unsaid(document, known)
        self.quotations = Quotations(known)
        # The opening links that could not be checked.
        self.unchecked: set[Node] = set()

    def judged(self, question: Question, before: tuple[Node, ...] = ()) -> Judgement:
        think = self.recall.skimmed if self.recall.is_skimming else self.recall.judged
        return self._vetted(question, think(question, before))

    def _vetted(self, question: Question, judgement: Judgement) -> Judgement:
        if judgement.outcome.verdict == "ok" and self.known.opaque:
            judgement = self._unless_hidden(judgement)
        if judgement.outcome.verdict == "ok" and not question.premises:
            judgement = self._unless_by_luck(question, judgement)
        if judgement.outcome.verdict == "ok" and self.known.starts and not question.premises:
            judgement = self._unless_at_the_start(question, judgement)
        if judgement.outcome.verdict == "ok" and (self.known.scope.section or self.known.outgrown):
            return lapsing.with_debts(self.known, judgement, self.recall.is_skimming)
        return judgement

    def _unless_by_luck(self, question: Question, judgement: Judgement) -> Judgement:
        """A formula for a derivative is meant for all values, not just for a solution."""
        scope, premises = judgement.scope, judgement.question.premises
        used = [each for each in premises if each in self.recall.conditions]
        if used:
            judgement = replace(judgement, outcome=steps.holding_under(judgement.outcome, used))
        variables = variables_of(question.head or question.left)
        if not variables or question.relation != "=":
            return judgement
        kept = letters_in(question.right)
        valued = {
            space
            for space in (kept & scope.definitions.keys() if variables_of(question.left) else ())
            if (body := scope.definitions[space][0].body) is self.known.solutions.get(space)
            or (space in variables and not letters_in(body))
        }
        if not (used or valued):
            return judgement
        others = {space: each for space, each in scope.definitions.items() if space not in valued}
        general = judge(question, replace(scope, definitions=others))
        if general.outcome.verdict != "wrong":
            return judgement
        if evidence.is_a_near_miss(general):
            return general
        # The solution was put in for its unknown, as the mean is when the variance is sought.
        is_put_in = any(
            self.known.head(each.args[0]) and letters_in(each.args[0]).isdisjoint(kept)
            for each in self.recall.conditions_in_force()
        )
        if not variables_of(question.left) or not kept or (is_put_in and not valued):
            return judgement
        return replace(general, outcome=Outcome("unknown", steps.ONLY_AT_A_POINT))

    def _unless_at_the_start(self, question: Question, judgement: Judgement) -> Judgement:
        """A formula that still writes a name is meant for more than its starting value."""
        scope, kept = judgement.scope, letters_in(question.right)
        others = {
            space: each
            for space, each in scope.definitions.items()
            if space not in kept or each[0].body is not self.known.starts.get(space)
        }
        is_a_formula = letters_in(question.left) and not self.known.head(question.right)
        if len(others) == len(scope.definitions) or not is_a_formula:
            return judgement
        general = judge(question, replace(scope, definitions=others))
        if general.outcome.verdict != "wrong":
            return judgement
        return replace(general, outcome=Outcome("unknown", steps.ONLY_AT_THE_START))

    def _unless_hidden(self, judgement: Judgement) -> Judgement:
        """A derivative cannot be trusted if a name left free in it may depend on the variable."""
        question, known = judgement.question, self.known
        for part in (*walk(question.left), *walk(question.right)):
            if part.kind in DERIVATIVES:
                variables = letters_in(*part.args[1:])
                inside = known.reach_of(part.args[0]) - variables
                if any(known.opaque.get(each, set()) & variables for each in inside):
                    return replace(judgement, outcome=Outcome("unknown", steps.HIDDEN))
        return judgement

    def is_a_false_rule(self, chain: Chain, judgement: Judgement) -> bool:
        """A reason that is worded as an identity, and fails. One about chance may be a fact."""
        claim = judgement.claim
        return (
            judgement.outcome.verdict == "wrong"
            and claim is not None
            and not claim.random
            and self.unsaid.reads_as_identity(judgement, chain)
        )

    def weighed(
        self, chain: Chain, place: int, judgement: Judgement, before: tuple[Node, ...] = ()
    ) -> Finding:
        """A failure is a mistake only where nothing unsaid could account for it."""
        link = chain.links[place]
        failed_custom = None
        if judgement.outcome.verdict != "ok":
            judgement, failed_custom = self._by_custom(chain, place, judgement)
        if judgement.outcome.verdict != "wrong":
            return steps.judged(link, judgement)
        doubt, remedy = self._doubt(chain, place, judgement), doubts.STATE_IT
        if doubt is None and self.recall.is_skimming:
            question = judgement.question
            closer = self._vetted(question, self.recall.judged(question, before))
            if closer.outcome.verdict == "wrong":
                judgement, doubt = closer, self._doubt(chain, place, closer)
            elif question[:3] == question_for(chain, place)[:3]:
                return steps.judged(link, closer)
            else:
                doubt = steps.MAY_BE_CONSTRAINT
        if doubt is None:
            quoted = self.quotations.doubt(chain, place, judgement)
            if quoted is None:
                return steps.judged(link, judgement)
            doubt, remedy = quoted
        if place == 0 and not (link.relation == "=" and self.known.model(link.left, link.right)):
            self.recall.establish(chain_of(link))
            self.unchecked.add(chain_of(link))
        return steps.doubted(link, judgement, doubt, remedy, failed_custom)

    def _by_custom(
        self, chain: Chain, place: int, literal: Judgement
    ) -> tuple[Judgement, Text | None]:
        """The step with its undefined symbols read as textbooks use them, if that settles it.

        Otherwise it stays literal, and comes with the reading under which it failed too.
        """
        found = Customary(self.known, literal).reading()
        if found is None:
            return literal, None
        read, custom = found
        if read.outcome.verdict == "ok":
            # A reading can make a term vanish, and so hide the slip in it.
            hides = not custom.is_firm and evidence.is_a_slip(literal, chain, place)
            return literal if hides else read, None
        if read.outcome.verdict != "wrong":
            return literal, None
        if custom.is_firm or evidence.is_a_near_miss(read):
            return read, None
        return literal, custom.words

    def _doubt(self, chain: Chain, place: int, judgement: Judgement) -> Text | None:
        if judgement.resolver and not self.known.updated.isdisjoint(judgement.resolver.expanded):
            return steps.UPDATED
        if doubt := customs.as_a_constant(judgement):
            return doubt
        if self.notes:
            doubt = self.unsaid.doubt(chain, place, judgement)
            return doubt or lapsing.lapsed_doubt(self.known, judgement)
        doubt = doubts.doubt_anywhere(judgement)
        return None if doubt and evidence.is_a_slip(judgement, chain, place) else doubt
