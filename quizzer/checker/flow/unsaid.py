"""In notes, what the prose or an unchecked formula may have said that the checker did not hear."""

import re
from functools import cached_property

from quizzer.checker.decide.judgement import Judgement, judge_as
from quizzer.checker.flow import customs, evidence
from quizzer.checker.flow.doubts import (
    doubt_anywhere,
    for_its_estimate,
    fresh_symbols,
    unrelated_namesakes,
)
from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.flow.questions import has_derivative, variables_of
from quizzer.checker.flow.scopes import lean_scope, with_sizes_counting
from quizzer.checker.flow.steps import MAY_BE_CONSTRAINT
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.meaning.resolver import STILL_FREE
from quizzer.checker.statements import Chain, Document
from quizzer.notation.tree import Node, walk
from quizzer.text import Text
lazy from quizzer.checker.flow.prose import Prose

_WORK = 200_000
_EXPANDED = ("power", "transpose", "call", "norm", "abs", "apply", "mul", "big")


def _by_its_form(chain: Chain, place: int, judgement: Judgement) -> Text | None:
    link = chain.links[place]
    if link.left.text == "sign" and link.right.kind == "cases":
        return Text("sign may be meant in another sense", "sign 可能取别的定义")
    if link.left.kind == link.right.kind == "tuple" and any(
        each.kind == "symbol" and each not in walk(link.right) for each in link.left.args
    ):
        return Text("it may only give its entries other names", "它可能只是给各分量换了名称")
    closes = link is chain.links[-1] and link.relation == "=" and not judgement.question.premises
    if closes and link.right.text in ("0", "1") and not evidence.is_constant(judgement):
        return MAY_BE_CONSTRAINT
    return None


class Unsaid:
    def __init__(self, document: Document, known: Knowledge) -> None:
        self.document = document
        self.known = known
        # A gradient has held as a column, so that one written as a row is a slip.
        self.has_columns = False
        # The letters of what could not be read or checked, each with its latest section.
        self.unsettled: dict[str, int] = {}

    @cached_property
    def prose(self) -> Prose:
        return Prose(self.document, self.known)

    def unsettle(self, *nodes: Node) -> None:
        letters = letters_in(*nodes)
        for node in nodes:
            if node.kind == "unreadable":
                source = self.document.source(node)
                letters |= {*re.findall(r"(?<=\\)[A-Za-z]+", source)}
                letters |= {*re.sub(r"\\[A-Za-z]+", "", source)}
        self.unsettled |= dict.fromkeys(self.known.telling(letters), self.known.scope.section)

    def doubt(self, chain: Chain, place: int, judgement: Judgement) -> Text | None:
        """Why the failing step may be right after all, or None if it is a mistake."""
        question, claim = judgement.question, judgement.claim
        if claim is None:
            return None
        if self.prose.disowns(chain, chain.links[place]):
            return Text("the text does not claim that it holds", "正文并未断言它成立")
        if doubt := customs.in_arithmetic(judgement):
            return doubt
        if not letters_in(question.left, question.right) - {"e", "pi"}:
            return None
        if judgement.outcome.degenerate and self.prose.may_rule_out_zero(chain):
            return Text("it divides by something that may be zero", "它约去了一个可能为零的量")
        if judgement.outcome.is_affine:
            return Text("it holds if ∝ also drops an added constant", "若 ∝ 也略去了常数项则成立")
        if self._is_a_row_gradient(judgement):
            return Text("it holds if a gradient is a row", "若梯度按行向量写则成立")
        return (
            self._by_context(chain, place, judgement)
            or self.prose.excuse(chain, chain.links[place], judgement)
            or customs.in_algebra(self.known, judgement)
        )

    def _by_context(self, chain: Chain, place: int, judgement: Judgement) -> Text | None:
        """A doubt that gives way where the failure is plainly a slip of the pen."""
        question, claim = judgement.question, judgement.claim
        assert claim
        doubt = doubt_anywhere(judgement) or unrelated_namesakes(judgement)
        lone = len(chain.links) == 1 and not question.premises
        is_closed = not (claim.left.symbols or claim.right.symbols)
        if lone and not is_closed and not self.reads_as_identity(judgement, chain):
            is_long = min(claim.left.size, claim.right.size) > 2 and claim.relation == "="
            symbols = claim.left.symbols
            is_set_out = not chain.inline or (len(symbols) > 1 and symbols == claim.right.symbols)
            if is_long and is_set_out and self._is_evident(chain, place, judgement):
                return None
            return doubt or MAY_BE_CONSTRAINT
        earlier = self.known.used | letters_in(*(each.left for each in chain.links[: place + 1]))
        if place and not self.prose.is_wordy:
            earlier |= evidence.meant_to_cancel(question.right)
        if not question.premises:
            doubt = doubt or fresh_symbols(judgement, earlier) or for_its_estimate(judgement)
        doubt = (
            doubt
            or _by_its_form(chain, place, judgement)
            or self._unchecked(judgement)
            or (self._another_function(judgement) if lone else None)
            or self.prose.doubt(chain, place, judgement)
        )
        if doubt is None or (is_closed and lone):
            return doubt
        return None if self._is_evident(chain, place, judgement) else doubt

    def note_layout(self, holding: Judgement) -> None:
        variables, problem = variables_of(holding.question.left), holding.problem
        if variables and problem and not has_derivative(holding.question.right):
            self.has_columns |= any(
                problem.ranks[each] == 1 for each in problem.ranks if each.space in variables
            )

    def _is_a_row_gradient(self, judgement: Judgement) -> bool:
        """Many notes write `∂f/∂x` as a row without saying so, though never `∇f`."""
        question, shapes = judgement.question, judgement.outcome.shapes
        if self.has_columns or question.left.kind != "derivative" or not shapes:
            return False
        if not all("1" in shape.split("×") for shape in shapes):
            return False
        turned = question._replace(right=Node("transpose", (question.right,)))
        return judge_as(turned, judgement.scope, judgement.flipped).outcome.verdict == "ok"

    def _is_evident(self, chain: Chain, place: int, judgement: Judgement) -> bool:
        question, scope = judgement.question, judgement.scope
        lean = judgement.lean.scope if judgement.lean else lean_scope(self.known, question)
        views = [(lean, frozenset()) if lean else (scope, judgement.flipped)]
        if has_derivative(question.left) and (
            latest := self.known.with_latest_forms(scope, question.left)
        ):
            views.append((latest, frozenset([STILL_FREE])))
        for view, flipped in views:
            earlier = (each for each in (judgement, judgement.lean) if each)
            seen = next(
                (each for each in earlier if each.scope is view and each.flipped == flipped), None
            ) or judge_as(question, view, flipped, _WORK)
            if seen.outcome.verdict == "wrong" and self._rests_on_firm_names(seen):
                if question.relation in "<≤>≥":
                    return self._never_holds(seen)
                if evidence.is_a_slip(seen, chain, place):
                    return True
        return False

    def _never_holds(self, judgement: Judgement) -> bool:
        counting = with_sizes_counting(self.known, judgement.scope, judgement.question)
        return evidence.never_holds(judgement, counting or judgement.scope)

    def _rests_on_firm_names(self, judgement: Judgement) -> bool:
        """No name in it has had several meanings, of which the writer may mean another."""
        resolver, question = judgement.resolver, judgement.question
        shaky = self.known.reused & self.known.reach_of(question.left, question.right)
        shaky -= self.known.redeclared
        return resolver is not None and not any(
            each.name.space in shaky for each in resolver.expanded
        )

    def _another_function(self, judgement: Judgement) -> Text | None:
        """Each section may have its own f, and leave it to the heading to say which."""
        for each in judgement.resolver.expanded if judgement.resolver else ():
            name = each.name.text
            if (
                name in ("f", "g", "h")
                and each.parameters
                and not self.known.is_current(each.section)
            ):
                return Text(
                    f"{name} may be another function here", f"此处的 {name} 可能是另一个函数"
                )
        return None

    def _unchecked(self, judgement: Judgement) -> Text | None:
        question, section = judgement.question, self.known.scope.section
        letters = self.known.telling(
            self.known.reach_of(question.left, question.right, *question.premises)
        )
        recent = sorted(each for each in letters if self.unsettled.get(each, -9) >= section - 1)
        if recent or not self._rests_on_firm_names(judgement):
            return Text(
                "it may rest on an earlier formula that could not be checked",
                "它可能依赖前面某个未能检查的式子",
            )
        return None

    def reads_as_identity(self, judgement: Judgement, chain: Chain) -> bool:
        """Whether a lone relation is meant to hold for all values."""
        claim, question = judgement.claim, judgement.question
        assert claim
        if has_derivative(question.left):
            return True
        left, right = (
            {symbol.space for symbol in side.symbols} for side in (claim.left, claim.right)
        )
        if claim.left.ops & {"integral", "limit"}:
            return right <= left
        if claim.relation in "<≤>≥":
            return not chain.inline and claim.relation in "<>" and self._never_holds(judgement)
        # An identity expands a bracket in the same symbols; an equation to be solved seldom does.
        has_bracket = question.left.kind in _EXPANDED and any(
            part.kind in ("add", "mul", "div") for arg in question.left.args for part in walk(arg)
        )
        return (
            claim.relation == "="
            and has_bracket
            and left == right
            and len(left) > 1
            and chain.connective != "hence"
            and not any(each.arguments for each in claim.left.symbols)
            and (question.left.kind not in ("mul", "big") or evidence.is_a_near_miss(judgement))
        )
