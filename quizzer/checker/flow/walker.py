"""Goes through a document, and decides of each link whether it is claimed and whether it holds."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.flow import steps
from quizzer.checker.flow.defining import Definer
from quizzer.checker.flow.facts import chain_of, is_shape, replaces
from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.flow.questions import (
    has_derivative,
    is_enumeration,
    is_update,
    is_zero,
    opens_with_zero,
    question_for,
    sets_to_zero,
)
from quizzer.checker.flow.solving import FOLLOWING, Solver
from quizzer.checker.flow.steps import Finding, given
from quizzer.checker.flow.weighing import Scales
from quizzer.checker.meaning.conventions import settle_conventions
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.meaning.resolver import last_place
from quizzer.checker.meaning.scope import Assumption, Scope
from quizzer.checker.meaning.term import parts_of
from quizzer.checker.numeric.arithmetic import Value
from quizzer.checker.reading.chains import is_a_bound
from quizzer.checker.statements import (
    Chain,
    Document,
    Link,
    Property,
    Range,
    Release,
    Section,
    Unreadable,
)
from quizzer.notation.tree import DERIVATIVES, Node, substitute
lazy from quizzer.checker.reading.cues import IN_GENERAL

_CLAIMS = frozenset(("=", "≡", "<", "≤", ">", "≥", "≈", "∝", "≠"))
_STATING = frozenset(("∈", "~", "≻", "⪰", "⊥"))
_QUANTITIES = ("apply", "call", *DERIVATIVES)
# In notes with few headings, a long stretch of prose after this many characters serves as one.
_LONGEST_SECTION, _GAP = 4000, 400
_MOST_CONCLUSIONS = 8
_SHORT_LEAD = 20


def _carried_slacks(finding: Finding) -> list[Value]:
    """Those of the rounded numbers that a sound step starts from. Its result is no more exact."""
    claim = finding.judgement.claim if finding.judgement and finding.verdict == "ok" else None
    return [each.data[1] for each in parts_of("rounded", claim.left)] if claim else []


def _is_another_value(one: Node, other: Node) -> bool:
    """One function at two places, as in a table of gains."""
    return one.kind == other.kind == "apply" and one.args[0] == other.args[0] and one != other


class Walker:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.notes = document.notes
        settle_conventions(document)
        self.known = Knowledge(document)
        self.findings: list[Finding] = []
        self.scales = Scales(document, self.known)
        self.recall, self.unsaid = self.scales.recall, self.scales.unsaid
        self.definer = Definer(self.scales, self._assume)
        self.solver = Solver(self.definer)
        self.last_had_condition = False
        # The last link was a derivative that the prose set to zero, in this chain.
        self.aside: Chain | None = None
        # The other conclusions that the arrow of the present chain leads to.
        self.further: list[Chain] = []
        # Where the last chain ended.
        self.at = 0
        # What held before an `if`, and the sentence that it lasts for.
        self.before_if: tuple[int, Scope] | None = None
        self.ifs: list[Node] = []
        self.passing: list[Assumption] = []
        self.defined_if = False

    def walk(self, progress: Callable[[float], None] | None = None) -> list[Finding]:
        statements = self.document.statements
        for place, statement in enumerate(statements):
            if progress:
                progress(place / len(statements))
            self._track_if(statement)
            if self.notes and isinstance(statement, Chain) and not self.before_if:
                start = statement.links[0].left.start
                if (
                    start - self.unsaid.prose.section_start > _LONGEST_SECTION
                    and start - self.at > _GAP
                ):
                    self._open_section(start)
                self.at = statement.links[-1].right.end
            before = self.known.scope
            match statement:
                case Chain():
                    if statement.role == "if":
                        self.ifs += [
                            chain_of(link) for link in statement.links if link.relation in "≠<≤>≥"
                        ]
                    self.further = self._further(place) if statement.connective in FOLLOWING else []
                    self._chain(statement, self._opens_run(place) or self._joins_system(place))
                case Property():
                    if not self.known.assume(statement):
                        self.unsaid.unsettle(*statement.subjects)
                case Release():
                    self.known.release(statement)
                case Range():
                    members = Node("set", (statement.first, Node("dots"), statement.last))
                    self.known.assume(
                        Node("chain", (statement.index, Node("relation", (), "∈"), members))
                    )
                case Section() if self.notes:
                    self._open_section(statement.start, statement)
                case Unreadable():
                    self.unsaid.unsettle(Node("unreadable", (), "", statement.start, statement.end))
                    if statement.role == "claim":
                        self.findings.append(steps.unreadable(statement))
                        self.solver.last = None
            if getattr(statement, "role", "") == "if":
                after = self.known.scope
                self.passing += [
                    each
                    for each in after.assumptions
                    if not any(each is other for other in before.assumptions)
                    and not (self.notes and is_shape(each.statement))
                ]
                self.defined_if = self.defined_if or after.definitions is not before.definitions
        return self.findings

    def _open_section(self, start: int, heading: Section | None = None) -> None:
        self.recall.open_section(self.known.open_section(heading))
        self.unsaid.prose.section_start, self.solver.last = start, None

    def _further(self, place: int) -> list[Chain]:
        later = self.document.statements[place + 1 : place + _MOST_CONCLUSIONS]
        chains = (each for each in later if isinstance(each, Chain))
        return list(takewhile(lambda each: each.further, chains))

    def _opens_run(self, place: int) -> bool:
        for later in self.document.statements[place + 1 : place + 6]:
            if isinstance(later, Chain) and (later.role == "claim" or later.connective):
                return later.connective in FOLLOWING
            if isinstance(later, Section) or (isinstance(later, Chain) and later.role != "where"):
                break
        return False

    def _joins_system(self, place: int) -> bool:
        """`x + y = 3` on the line above `x - y = 1 ⇒ …` is being solved too."""
        statements = self.document.statements
        for later in range(place, min(place + _MOST_CONCLUSIONS, len(statements))):
            chain = statements[later]
            if not (isinstance(chain, Chain) and self.solver.is_linear_condition(chain)):
                break
            if self._opens_run(later):
                return True
        return False

    def _track_if(self, statement: object) -> None:
        sentence = getattr(statement, "sentence", None)
        if self.before_if and sentence is not None and sentence != self.before_if[0]:
            earlier = self.before_if[1]
            lasting = [
                each
                for each in self.known.scope.assumptions
                if not any(each is other for other in self.passing)
            ]
            set_aside = [
                each
                for each in earlier.assumptions
                if each not in lasting
                and any(replaces(other.statement, each.statement) for other in self.passing)
            ]
            self.known.change(
                assumptions=(*set_aside, *lasting),
                definitions=earlier.definitions
                if self.defined_if
                else self.known.scope.definitions,
            )
            self.before_if, self.ifs, self.passing, self.defined_if = None, [], [], False
        if getattr(statement, "role", "") == "if" and not self.before_if and sentence is not None:
            self.before_if = sentence, self.known.scope

    def _chain(self, chain: Chain, opens_run: bool) -> None:
        links, known = chain.links, self.known
        dotted = "." in self.document.text[links[0].left.start : links[-1].right.end]
        if dotted:
            known.see_decimals(links[0].left, exact=True)
        self._end_aside(chain)
        if chain.connective not in FOLLOWING and not chain.further:
            self.solver.run, self.solver.premises = [], ()
            self.solver.is_void &= chain.role != "claim" or bool(chain.connective)
        if self.notes and chain.role == "claim" and IN_GENERAL.search(chain.lead):
            known.generalise(links[0].left)
        for place, link in enumerate(links):
            known.changed.clear()
            fresh = known.see_decimals(link.right, exact=False) if dotted else set()
            finding = self._link(chain, place, opens_run and self._is_condition(chain, place))
            self.findings.append(finding)
            if finding.verdict == "unknown":
                self.unsaid.unsettle(link.left, link.right)
            outcome = finding.outcome
            if known.changed and outcome.reason is steps.DEFINITION and chain.role != "if":
                self.solver.forget(known.changed)
                if chain.role == "assume" or chain.defining:
                    known.redeclared = set(known.changed)
            if outcome.rounded:
                self._allow_rounding(links[0].left, link.right)
            elif carried := _carried_slacks(finding):
                # The 0.5 of `0.35 + 0.15` has only lost a zero, and is not rounded to one place.
                known.hold_exact({each for each in fresh if last_place(each) > 2 * max(carried)})
                self._allow_rounding(links[0].left, link.right, sum(carried))
            elif finding.verdict in ("given", "ok"):
                known.hold_exact(fresh)
            if finding.judgement and finding.judgement.problem and finding.verdict == "ok":
                known.remember(finding.judgement.problem.ranks)
                self.unsaid.note_layout(finding.judgement)
        if len(self.document.statements) == 1:
            return
        if self.findings[-len(links)].outcome.reason is steps.UPDATE:
            self._update(links[0].left, links[-1].right)
        if self.notes:
            self._note_forms(chain)
        readable = not any(side.kind == "unreadable" for side in (links[-1].left, links[-1].right))
        is_solved = opens_run or (not chain.constraint and sets_to_zero(chain, len(links) - 1))
        if (chain.role == "claim" and links[-1].relation not in _STATING) or is_solved:
            self.solver.last = chain_of(links[-1]) if readable else None
            self.last_had_condition = bool(self.ifs)
            self.aside = None if chain.role == "claim" or opens_run else chain
            self.solver.run += [
                chain_of(link)
                for link in links
                if readable and (link is links[-1] or link.relation in "<≤>≥")
            ]
            if readable and opens_with_zero(chain):
                self.solver.last = chain_of(replace(links[-1], left=links[0].left))
                self.solver.run = [self.solver.last]
                self.recall.establish(self.solver.last, is_condition=True)
        known.used |= (
            letters_in(*(link.right for link in links)) if chain.role == "claim" else set()
        )

    def _end_aside(self, chain: Chain) -> None:
        """Its answer is in the same sentence, or opens the next; an "if" asks for none."""
        aside = self.aside
        if aside and self.notes and aside.sentence != chain.sentence and (
            aside.role == "if" or len(chain.lead) > _SHORT_LEAD
        ):  # fmt: skip
            self.aside = self.solver.last = None

    def _is_condition(self, chain: Chain, place: int) -> bool:
        """Of a statement that opens a run: its last link, and the lower bound of `-1 < x < 1`."""
        link = chain.links[place]
        if link is chain.links[-1]:
            return not opens_with_zero(chain)
        inner = self.known.reach_of(link.right) - self.known.scope.definitions.keys()
        is_bounded = all(each.relation in "<≤>≥" for each in chain.links)
        return is_bounded and bool(inner) and inner.isdisjoint(self.known.reach_of(link.left))

    def _update(self, head: Node, value: Node) -> None:
        found = self.known.head(head)
        old = self.known.definition_of(*found) if found else None
        value = substitute(value, {head: old.body}) if old else value
        if not letters_in(value):
            self.definer.define(head, value)
        elif old:
            self.known.updated.add(old)

    def _note_forms(self, chain: Chain) -> None:
        """Later steps may start from where this chain ended, whatever became of its links."""
        equal = list(takewhile(lambda link: link.relation in ("=", ":="), chain.links))
        if equal and sets_to_zero(chain, len(equal) - 1):
            equal.pop()
        if not equal or chain.role == "if" or chain.constraint:
            return
        head, form = equal[0].left, equal[-1].right
        if "unreadable" in (head.kind, form.kind):
            return
        if found := self.known.head(head):
            self.known.reword(*found, form)
        elif head.kind in _QUANTITIES:
            self.recall.state(head, form)

    def _allow_rounding(self, head: Node, shown: Node, slack: Value = 0) -> None:
        """Later steps may use the rounded value of a name in place of the name."""
        found, digits = self.known.head(head), shown.args[0] if shown.kind == "neg" else shown
        if found and digits.kind == "number" and (definition := self.known.definition_of(*found)):
            self.known.allow(definition, slack or last_place(digits.text) / 2)

    def _link(self, chain: Chain, place: int, is_condition: bool) -> Finding:
        link = chain.links[place]
        if found := self._unreadable(chain, place):
            return found
        relation = link.relation
        if (
            place == 0
            and (chain.connective in FOLLOWING or self.solver.is_a_further_conclusion(chain))
            and (relation in _CLAIMS or (relation == "∈" and link.right.kind == "set"))
        ):
            return self.solver.consequence(chain, self.further)
        if relation == "=" and link.right.kind == "plusminus" and chain.role != "claim":
            values = Node("set", (*link.right.args, Node("neg", link.right.args)))
            return self._assume(replace(link, relation="∈", right=values))
        if relation in _STATING:
            found = self.solver.membership(chain, place)
            if found and found.verdict == "wrong":
                return found
            # In `B = X^T X ∈ S` it is B that is declared.
            head = chain.links[0].left
            named = place and chain.links[0].relation in ("=", ":=") and self.known.head(head)
            self._assume(replace(link, left=head) if named else link)
            return found or given(link, steps.ASSUMPTION)
        if relation == "←":
            return given(link, steps.UPDATE)
        if relation in (":=", "=:") or link.note == "def":
            head, body = (link.right, link.left) if relation == "=:" else (link.left, link.right)
            if is_update(head, body, self.known):
                return given(link, steps.UPDATE)
            return (
                given(link, steps.DEFINITION)
                if self.definer.define(head, body) or self.definer.define(body, head)
                else self._assume(replace(link, relation="="))
            )
        if relation not in _CLAIMS or link.right.kind == "dots":
            return given(link, steps.NO_CLAIM)
        if chain.constraint:
            return self.solver.condition(link)
        if self.notes and (found := self._remark(chain, link)):
            return found
        if is_condition and chain.connective not in FOLLOWING:
            is_new = not place and self.definer.is_a_new_function(link)
            return (is_new and self.definer.opening(chain, link)) or self.solver.opener(
                chain, place
            )
        if link.note == "set" or sets_to_zero(chain, place):
            return self.solver.set_to_zero(chain, place)
        if place == 0 and (found := self.solver.answer(chain) or self.definer.opening(chain, link)):
            return found
        if self.definer.names_its_left(chain, link):
            self.definer.define(link.right, link.left)
            return given(link, steps.DEFINITION)
        if chain.role != "claim" and not self._is_checked_anywhere(chain, place):
            if chain.reason and link.relation == "=":
                judgement = self.scales.judged(question_for(chain, place))
                if judgement.outcome.verdict == "ok":
                    return steps.judged(link, judgement)
                if self.scales.is_a_false_rule(chain, judgement):
                    self._assume(link)
                    return Finding(link, Outcome("unknown", steps.FALSE_RULE), judgement)
            return self._assume(link)
        return self._step(chain, place)

    def _unreadable(self, chain: Chain, place: int) -> Finding | None:
        link = chain.links[place]
        for side in (link.left, link.right):
            if side.kind == "unreadable":
                cause = chain.errors.get(side.start, steps.NOT_READ)
                head = self.known.head(link.left) if place == 0 else None
                if head:
                    self.known.define(*head, link.right)
                self.unsaid.unsettle(link.left, link.right)
                return (
                    Finding(link, Outcome("unknown", cause))
                    if chain.role == "claim" or chain.reason
                    else given(link, cause)
                )
        return None

    def _is_checked_anywhere(self, chain: Chain, place: int) -> bool:
        links = chain.links
        if has_derivative(links[0].left) and not is_zero(links[place].right):
            return True
        if self.notes and len(links) > 2 and not chain.inline and not is_a_bound(chain):
            return True
        return len(links) > 1 and all(link.relation in "=≈" for link in links)

    def _remark(self, chain: Chain, link: Link) -> Finding | None:
        """`0 ≤ p ≤ 1` or `a = b = 4` in passing says which case is meant."""
        if is_enumeration(chain) and not self.known.reach_of(link.left) - letters_in(link.left):
            value = chain.links[-1].right
            if link.left.kind != "dots" and not letters_in(value):
                self.definer.define(link.left, value, passing=True)
            self.unsaid.unsettle(link.left)
            return given(link, steps.CONDITION)
        *_, last = links = chain.links
        is_a_range = (
            (len(links) == 1 or (len(links) == 2 and not letters_in(links[0].left)))
            and last.right.kind == "number"
            and self.known.is_lopsided(last.left, last.right)
        )
        is_passing = chain.inline or is_a_range
        if is_passing and chain.role == "claim" and not chain.connective and is_a_bound(chain):
            return self.solver.condition(link)
        return None

    def _assume(self, link: Link) -> Finding:
        if link.relation == "⊥":
            right = link.right.args[0].args if link.right.kind == "given" else (link.right,)
            rest = link.right.args[1].args if link.right.kind == "given" else ()
            self.known.assume(
                Property("independent", (link.left, *right), link.start, link.end, rest)
            )
        elif link.relation not in "≈∝" and not (
            link.relation == "=" and self.known.model(link.left, link.right)
        ):
            if not self.known.assume(self._conditional(chain_of(link))):
                self.unsaid.unsettle(link.left, link.right)
        else:
            self.unsaid.unsettle(link.left, link.right)
        if link.note == "iid":
            self.known.assume(Property("iid", (link.left,), link.start, link.end))
        return given(link, steps.ASSUMPTION)

    def _conditional(self, stated: Node) -> Node:
        """An assumption that follows a condition in its sentence holds only under it."""
        return (
            Node("binary", (Node("list", tuple(self.ifs)), stated), "⇒")
            if self.ifs and stated not in self.ifs
            else stated
        )

    def _step(self, chain: Chain, place: int) -> Finding:
        link = chain.links[place]
        if not place and chain_of(link) in self.scales.unchecked:
            return self._repeated(chain)
        before: tuple[Node, ...] = ()
        if chain.connective in FOLLOWING:
            before = tuple(self.solver.run)
        elif self.solver.last and (
            chain.connective or (self.notes and self._rearranges(link, self.solver.last))
        ):
            before = (self.solver.last,)
        judgement = self.scales.judged(question_for(chain, place), before)
        return self.scales.weighed(chain, place, judgement, before)

    def _repeated(self, chain: Chain) -> Finding:
        """A claim that was stated first and is now derived is `ok`, but never on its own word."""
        link = chain.links[0]
        claim = chain_of(link)
        self.recall.facts.pop(claim, None)
        before = (self.solver.last,) if self.solver.last and self.solver.last != claim else ()
        judgement = self.scales.judged(question_for(chain, 0), before)
        self.recall.establish(claim)
        is_derived = judgement.outcome.verdict == "ok"
        return steps.judged(link, judgement) if is_derived else given(link, steps.REPEATED)

    def _rearranges(self, link: Link, last: Node) -> bool:
        if self.last_had_condition and not self.ifs:
            return False
        if _is_another_value(link.left, last.args[0]) and not letters_in(link.right, last.args[2]):
            return False
        own, its = self.known.reach_of(link.left, link.right), letters_in(last)
        return bool(own & its) and (last.args[1].text == "=" or its <= own)
