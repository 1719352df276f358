"""Conditions, and what is concluded from them."""

from collections.abc import Sequence
from dataclasses import replace

from quizzer.checker.decide.judgement import Judgement, judge, judge_as
from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.flow import evidence, steps
from quizzer.checker.flow.defining import Definer
from quizzer.checker.flow.doubts import STATE_IT, doubt_anywhere
from quizzer.checker.flow.facts import chain_of, is_equation
from quizzer.checker.flow.memberships import implied_by, is_fully_tested
from quizzer.checker.flow.questions import asking, question_for, variables_of
from quizzer.checker.flow.steps import Finding, given
from quizzer.checker.flow.unknowns import root_of, solution_names
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.statements import Chain, Link
from quizzer.notation.tree import Node, substitute, walk

FOLLOWING = ("implies", "iff")
# Enough to see that a condition is an identity, or plainly impossible.
_GLANCE = 150_000
_LINEAR = ("add", "neg", "mul", "symbol", "sub", "number")
_CONSTANTS = frozenset(("e", "pi"))


class Solver:
    def __init__(self, definer: Definer) -> None:
        self.definer, self.scales = definer, definer.scales
        self.known, self.recall = self.scales.known, self.scales.recall
        # The last link, and those of the present run of consequences, as chains.
        self.last: Node | None = None
        self.run: list[Node] = []
        # What the last arrow started from, for its further conclusions.
        self.premises: tuple[Node, ...] = ()
        # The run opened with a condition that nothing can meet.
        self.is_void = False
        # The further conclusions that were checked with the first, as other roots.
        self.roots: Sequence[Chain] = ()

    def forget(self, names: set[str]) -> None:
        self.recall.forget(names)
        if self.last and names & self.known.reach_of(self.last):
            self.last = None

    def condition(self, link: Link) -> Finding:
        self.recall.establish(chain_of(link), is_condition=True)
        return given(link, steps.CONDITION)

    def opener(self, chain: Chain, place: int) -> Finding:
        """The link that a run of consequences starts from is given, unless it cannot be meant."""
        link = chain.links[place]
        if link.relation not in "=<≤>≥" or self._is_plainly_open(link):
            return self.condition(link)
        question = question_for(chain, place)
        judgement = judge_as(question, self.known.scope, frozenset(), _GLANCE)
        if found := self._impossible(chain, place, judgement):
            return found
        finding = self.condition(link)
        is_a_formula = variables_of(link.left) & letters_in(link.right)
        has_nothing_new = self.known.reach_of(link.right) <= self.known.reach_of(link.left)
        if is_a_formula and has_nothing_new and link.relation == "=" and self._fails(judgement):
            return Finding(link, Outcome("unknown", steps.CONDITION_OR_SLIP), judgement)
        return finding

    def _is_plainly_open(self, link: Link) -> bool:
        """A free name that one side lacks can be chosen to meet it."""
        return not variables_of(link.left) and self.known.is_lopsided(link.left, link.right)

    def is_linear_condition(self, chain: Chain) -> bool:
        """A sum of unknowns that is set to a number."""
        link = chain.links[0]
        return (
            len(chain.links) == 1
            and (chain.role, chain.connective, link.relation) == ("claim", "", "=")
            and link.left.kind == "add"
            and all(part.kind in _LINEAR for part in walk(link.left))
            and not letters_in(link.right)
            and bool(self._free_in(link.left))
            and self._is_plainly_open(link)
        )

    def set_to_zero(self, chain: Chain, place: int) -> Finding:
        link = chain.links[place]
        judgement = self.recall.first_thought(question_for(chain, place))
        if judgement.outcome.verdict == "ok":
            return steps.judged(link, judgement)
        return self._impossible(chain, place, judgement) or self.condition(link)

    def _fails(self, judgement: Judgement) -> bool:
        """It fails under every reading, and nothing unsaid could account for that."""
        return (
            judgement.outcome.verdict == "wrong"
            and doubt_anywhere(judgement) is None
            and judge(judgement.question, judgement.scope).outcome.verdict == "wrong"
        )

    def _impossible(self, chain: Chain, place: int, judgement: Judgement) -> Finding | None:
        """The two sides always differ by the same amount."""
        link, resolver, claim = chain.links[place], judgement.resolver, judgement.claim
        # A name with a value, or one that is pinned down, may be an unknown again here.
        if (
            not (resolver and claim)
            or claim.constraints
            or any(not letters_in(each.body) for each in resolver.expanded)
            or not evidence.has_a_constant_gap(judgement)
            or not self._fails(judgement)
        ):
            return None
        self.is_void = True
        is_arithmetic = not (claim.left.symbols or claim.right.symbols)
        if is_arithmetic or (variables_of(link.left) and not letters_in(link.right)):
            return self.scales.weighed(chain, place, judgement)
        return Finding(link, Outcome("unknown", steps.IMPOSSIBLE), judgement)

    def _present_premises(self) -> tuple[Node, ...]:
        if self.last is None or self.last.args[1].text in "≈∝":
            return ()
        before = (each for each in self.run[-2:-1] if each.args[2] == self.last.args[0])
        return (*before, self.last)

    def is_a_further_conclusion(self, chain: Chain) -> bool:
        """The `y = 1` of `⇒ x = 2, y = 1`; one with a name of its own is a definition."""
        if not (chain.further and self.premises):
            return False
        head = chain.links[0].left
        names = solution_names(self.known, self.premises, head)
        is_root = any(chain is each for each in self.roots)
        return is_root or letters_in(substitute(head, names)) <= self._met()

    def _met(self) -> frozenset[str]:
        """The letters that a conclusion can be about."""
        met = self.known.reach_of(*self.premises, *self.recall.conditions_in_force())
        return met.union(*(each.letters for each in self.known.scope.assumptions))

    def _as_next_stage(self, failed: Finding, link: Link) -> Finding:
        """Notes also write an arrow for "next": `z = wx ⇒ a = σ(z)`, or before an update."""
        known, found = self.known, self.known.head(link.left)
        if not found or link.relation != "=" or solution_names(known, self.premises, link.left):
            return failed
        space, met = found[0].space, self._met()
        if link.left.kind == "sub" and link.left.args[0] in walk(link.right):
            space = link.left.args[0].text
        if space in letters_in(link.right):
            if known.reach_of(link.right) <= known.reach_of(*self.premises):
                return failed
        elif letters_in(link.left) & met - known.counters or space in known.scope.definitions:
            return failed
        else:
            self.definer.define(link.left, link.right)
        return Finding(
            link, Outcome("unknown", steps.NEXT_STAGE, steps.SAY_DEFINE), failed.judgement
        )

    def consequence(self, chain: Chain, further: Sequence[Chain]) -> Finding:
        """`further` are the other conclusions that the same arrow leads to."""
        link = chain.links[0]
        if any(chain is each for each in self.roots):
            self._name_solution(link, self.premises)
            return given(link, steps.ANOTHER_ROOT)
        if not chain.further:
            self.premises = self._present_premises()
        question = question_for(chain, 0)
        if not self.premises or self.is_void:
            judgement = judge(question, self.known.scope)
            if judgement.outcome.verdict != "ok":
                why = steps.VOID_PREMISE if self.premises else steps.NO_PREMISE
                judgement = replace(judgement, outcome=Outcome("unknown", why))
            finding = steps.judged(link, judgement)
        else:
            finding = self.scales.weighed(chain, 0, self._follows(chain, question, further))
            if finding.verdict == "wrong" and self._is_a_fixed_point(link):
                finding = replace(finding, outcome=Outcome("unknown", steps.UNDEFINED, STATE_IT))
            elif finding.verdict == "wrong" and self.scales.notes:
                finding = self._as_next_stage(finding, link)
        finding.start = None if chain.further else chain.connective_start
        return finding

    def _is_a_fixed_point(self, link: Link) -> bool:
        """`g(x) = x ⇒ x = 0` solves for x, with a g that is nowhere defined."""
        head, _, body = self.premises[-1].args
        found = self.known.head(head)
        definition = self.known.definition_of(*found) if found and found[1] else None
        is_solved = link.left in head.args[1:] and head not in walk(link.right)
        return bool(definition and definition.body is body and is_solved)

    def _follows(self, chain: Chain, question: Question, further: Sequence[Chain]) -> Judgement:
        link, premises = chain.links[0], self.premises
        concluded = [chain_of(each) for other in (chain, *further) for each in other.links]
        if further and (unknown := root_of(self.known, premises, (chain, *further))):
            values = Node("set", tuple(each.links[0].right for each in (chain, *further)))
            question, self.roots = asking(unknown, "∈", values), further
            concluded = [chain_of(replace(link, left=unknown, relation="∈", right=values))]
        judgement = self.scales.judged(question._replace(premises=premises))
        names = solution_names(self.known, premises, link.left, link.right)
        if names and judgement.outcome.verdict != "ok":
            left, right = (substitute(side, names) for side in (question.left, question.right))
            renamed = self.scales.judged(Question(left, question.relation, right, premises))
            is_new = letters_in(*names).isdisjoint(self.known.scope.definitions)
            if renamed.outcome.verdict == "ok" or is_new:
                judgement, concluded = renamed, [substitute(each, names) for each in concluded]
        if judgement.outcome.verdict == "ok" and chain.connective == "iff":
            left, relation, right = premises[-1].args
            back = asking(left, relation.text, right)._replace(premises=tuple(concluded))
            reverse = judge(back, self.known.scope)
            if reverse.outcome.verdict != "ok":
                reason = reverse.outcome.reason or steps.ONE_WAY
                judgement = replace(reverse, outcome=replace(reverse.outcome, reason=reason))
        if judgement.outcome.verdict == "ok":
            self.recall.establish(concluded[0], is_condition=True)
        if link.left in names or (further and self.roots is further):
            self._name_solution(link, premises)
        return judgement

    def _name_solution(self, link: Link, premises: tuple[Node, ...]) -> None:
        """Later lines may use `ŵ` or `x_2`, while the unknown itself stays free."""
        is_own = link.left.kind == "sub" or letters_in(link.left).isdisjoint(letters_in(*premises))
        is_explicit = self.known.reach_of(link.right).isdisjoint(letters_in(link.left))
        if link.relation == "=" and is_own and is_explicit:
            self.definer.define(link.left, link.right, passing=True)

    def answer(self, chain: Chain) -> Finding | None:
        """`so w = 3`, where w is the unknown of the condition above, is more than a definition."""
        link, known, last = chain.links[0], self.known, self.last
        if chain.connective != "hence" or link.relation != "=" or self.is_void:
            return None
        if last is None or last not in self.recall.conditions or last.args[1].text != "=":
            return None
        unknown = solution_names(known, (last,), link.left).get(link.left, link.left)
        letters, free = letters_in(unknown), self._free_in(last)
        if unknown.kind != "symbol" or not letters <= free - known.reach_of(link.right):
            return None
        known.solutions |= dict.fromkeys(letters_in(link.left), link.right)
        judgement = self.scales.judged(Question(unknown, "=", link.right, (last,)))
        finding = steps.judged(link, judgement) if judgement.outcome.verdict == "ok" else None
        if judgement.outcome.verdict == "wrong":
            value = chain_of(replace(link, left=unknown))
            put_in = judge(Question(last.args[0], "=", last.args[2], (value,)), known.scope)
            # A value that leaves other letters out may have come from another equation too.
            if put_in.outcome.verdict == "wrong" and self._free_in(link.right) == free - letters:
                finding = self.scales.weighed(chain, 0, judgement)
            elif put_in.outcome.verdict == "wrong":
                finding = Finding(link, Outcome("unknown", steps.NOT_SOLVED, STATE_IT), judgement)
        if finding:
            self.definer.define(link.left, link.right)
        return finding

    def _free_in(self, node: Node) -> frozenset[str]:
        return self.known.reach_of(node) - self.known.scope.definitions.keys() - _CONSTANTS

    def membership(self, chain: Chain, place: int) -> Finding | None:
        """A claim with `∈`, `⪰` or `~` after an arrow or at the end of a chain, if it is decided."""
        link = chain.links[place]
        follows = chain.connective in FOLLOWING and not place
        if chain.role != "claim" or not (follows or place) or self.is_void:
            return None
        premises = self._present_premises() if follows else ()
        if link.relation == "~":
            # The law is that of the formula which the line before gave the variable.
            stated = {each.args[0]: each.args[2] for each in premises if is_equation(each)}
            link, premises = replace(link, left=substitute(link.left, stated)), ()
            if link.left.kind == "symbol" and len(self.known.reach_of(link.left)) == 1:
                return None
        questions = [each._replace(premises=premises) for each in implied_by(link)]
        judgements = [self.scales.judged(each) for each in questions]
        for each in judgements:
            # `p = k/n ∈ [0, 1]` may be saying what k and n are.
            if (
                each.outcome.witness
                and each.outcome.verdict == "wrong"
                and doubt_anywhere(each) is None
                and (follows or link.relation == "~" or evidence.never_holds(each, each.scope))
            ):
                return self.scales.weighed(chain, place, each)
        holds = {each.outcome.verdict for each in judgements} == {"ok"}
        return steps.judged(link, judgements[0]) if holds and is_fully_tested(link) else None
