"""Tells a definition or an update from a claim about a name."""

from collections.abc import Callable
from dataclasses import replace

from quizzer.checker.decide.judgement import judge, judge_as
from quizzer.checker.flow import evidence, steps
from quizzer.checker.flow.questions import (
    is_symmetry,
    is_update,
    question_for,
    solved,
)
from quizzer.checker.flow.standard import standard_form
from quizzer.checker.flow.steps import Finding, given
from quizzer.checker.flow.weighing import Scales
from quizzer.checker.meaning.claims import Question
from quizzer.checker.meaning.names import Name, base_letter, letters_in, names_in
from quizzer.checker.statements import Chain, Link
from quizzer.notation.tree import Node, number, substitute, walk
from quizzer.notation.vocabulary import FUNCTIONS
lazy from quizzer.checker.reading.cues import STARTING


class Definer:
    def __init__(self, scales: Scales, assume: Callable[[Link], Finding]) -> None:
        self.scales = scales
        self.known = scales.known
        self.notes = scales.notes
        self.assume = assume

    def define(self, head: Node, body: Node, passing: bool = False) -> bool:
        head, body = solved(head, body)
        found = self.known.head(head)
        if found and not self.known.define(*found, body, passing):
            self.scales.unsaid.unsettle(head, body)
        return found is not None

    def names_its_left(self, chain: Chain, link: Link) -> bool:
        """`Let X^T X = K`, where K is new."""
        known = self.known
        found = known.head(link.right) if self.notes and link.relation == "=" else None
        return (
            found is not None
            and chain.role in ("assume", "where")
            and link is chain.links[-1]
            and link.left.kind in ("mul", "div", "add", "big")
            and found[0].space not in {*known.used, *known.counters, *known.scope.definitions}
            and not any(found[0].space in each.letters for each in known.scope.assumptions)
            and base_letter(found[0].space) not in ("I", "0", "1", *letters_in(link.left))
        )

    def opening(self, chain: Chain, link: Link) -> Finding | None:
        """A first link that defines or updates a name, or recalls a standard formula."""
        if link.relation not in "=≡≈":
            return None
        known, head, body = self.known, link.left, link.right
        if standard := standard_form(head, body):
            judgement = judge(
                Question(standard[0], "=", standard[1]), replace(known.scope, definitions={})
            )
            self.define(head, body)
            return steps.standard(link, judgement)
        if self._only_names(head, body):
            return given(link, steps.DEFINITION)
        inner = solved(head, body)[0]
        is_new = inner not in walk(body) and (
            self.notes
            or letters_in(head) & {"sigma", "sigma.hat", "s"}
            or self._is_new(inner, body)
        )
        found = known.head(inner if is_new else head)
        if found is None:
            return None
        name, parameters = found
        if self.notes and name.text in known.scope.index_letters and body.kind == "symbol":
            return self.assume(link) if chain.role == "if" else given(link, steps.CONDITION)
        is_negative = body.kind == "neg" and body.args[0].kind == "symbol"
        if name.text in known.scope.size_letters and is_negative and not name.indices:
            # `m = -λ` finds λ, since no count is negative.
            return None
        # A value that the prose mentions belongs to the example at hand.
        passing = (
            chain.inline and chain.role == "claim" and body.kind in ("number", "symbol", "sub")
        )
        if name.text in ("e", "pi") and not name.indices and self._means_the_constant(chain, name):
            return None
        if parameters is None and name in names_in(body, known):
            if (
                not is_update(head, body, known)
                or judge(question_for(chain, 0), known.scope).outcome.verdict == "ok"
            ):
                return None
            return given(link, steps.UPDATE)
        if parameters is not None and any(
            part.kind == "apply" and part.args[0] == inner.args[0] for part in walk(body)
        ):
            return None
        if is_symmetry(head, body):
            return self.assume(link) if chain.role != "claim" else None
        if not letters_in(body) and STARTING.search(chain.lead):
            known.starts[name.space] = body
        return self._naming(chain, name, parameters, passing)

    def is_a_new_function(self, link: Link) -> bool:
        """`f(x) = x^2` before an arrow says what f is, where `f(x) = 0` is to be solved."""
        found = self.known.head(link.left) if link.relation == "=" else None
        if not (found and found[1] and letters_in(*found[1]) & letters_in(link.right)):
            return False
        earlier = self.known.definition_of(*found)
        return earlier is None or earlier.section != self.known.scope.section

    def _means_the_constant(self, chain: Chain, name: Name) -> bool:
        """`e = 2.8` misquotes a constant, and `e = 0.3` is an error rate."""
        body = chain.links[0].right
        if letters_in(body) or self.known.definition_of(name, None):
            return False
        if any(part.kind in ("call", "big", "integral") for part in walk(body)):
            return True
        outcome = judge_as(question_for(chain, 0), self.known.scope, frozenset()).outcome
        gap = evidence.gap_of(outcome.witness)
        return outcome.verdict != "wrong" or (gap is not None and abs(gap) < 0.5)

    def _naming(
        self, chain: Chain, name: Name, parameters: tuple[Node, ...] | None, passing: bool
    ) -> Finding | None:
        """A new name is defined, and one that is known already is restated or defined afresh."""
        known, link = self.known, chain.links[0]
        head, body = link.left, link.right
        primed = name.text.endswith("'") and (parameters is not None or any(
            each.parameters for each in known.scope.definitions.get(name.space.rstrip("'"), ())
        ))  # fmt: skip
        earlier = known.definition_of(name, parameters)
        if primed and (
            name.space.rstrip("'") in known.scope.definitions
            or name.text.rstrip("'") in (*FUNCTIONS, "sigma")
        ):
            return None
        if earlier is None and chain.role == "claim" and (found := self._by_induction(chain, name)):
            return found
        of_members = any(each.space == name.space for each in names_in(body, known))
        is_part = (
            earlier is None
            and not of_members
            and any(
                len(each.name.indices) != len(name.indices)
                and each.section == known.scope.section
                and not each.parameters
                and all(part.space != name.space for part in names_in(each.body, known))
                for each in known.scope.definitions.get(name.space, ())
            )
        )
        if (
            earlier is None
            and not is_part
            and name.space not in known.reach_of(body) - letters_in(body)
        ):
            if name.text == "Gamma" and parameters:
                return None
            self.define(head, body, passing)
            return given(link, steps.DEFINITION)
        judgement = self.scales.judged(question_for(chain, 0))
        if judgement.outcome.verdict == "ok":
            return steps.judged(link, judgement)
        # Its own definition leads back to it, so it is being solved for.
        is_solved = earlier is None and not is_part and not self.notes and chain.role == "claim"
        if (
            is_solved
            and judgement.outcome.verdict == "wrong"
            and evidence.is_a_near_miss(judgement)
        ):
            return self.scales.weighed(chain, 0, judgement)
        afresh = earlier is None or chain.role != "claim" or (
            self.notes and (chain.defining or earlier.section != known.scope.section)
        )  # fmt: skip
        if afresh or self.notes:
            self.define(head, body, passing)
        if afresh:
            return given(link, steps.DEFINITION)
        if self.notes:
            return steps.doubted(link, judgement, steps.REDEFINED, steps.SAY_DEFINE)
        return self.scales.weighed(chain, 0, judgement)

    def _by_induction(self, chain: Chain, name: Name) -> Finding | None:
        """`x_k = a^k x_0` after `x_{k+1} = a x_k` must fit the first term, and the rule."""
        known, link = self.known, chain.links[0]
        head, body = link.left, link.right
        if head.kind != "sub" or [index.kind for index in head.args[1:]] != ["symbol"]:
            return None
        stem, index = head.args
        following = Node("add", (index, number(1)))
        rule = known.definition_of(name._replace(indices=(following,)), None)
        firsts = [part for part in walk(body) if part.kind == "sub" and part.args[0] == stem]
        if (
            rule is None
            or head not in walk(rule.body)
            or [part.args[1].kind for part in set(firsts)] != ["number"]
            or not letters_in(body) <= known.reach_of(rule.body)
        ):
            return None
        for left, right in (
            (firsts[0], substitute(body, {index: firsts[0].args[1]})),
            (substitute(rule.body, {head: body}), substitute(body, {index: following})),
        ):
            judgement = judge(Question(left, "=", right), known.scope)
            if judgement.outcome.verdict != "ok":
                break
        if judgement.outcome.verdict == "unknown":
            return None
        return self.scales.weighed(chain, 0, judgement)

    def _is_new(self, name: Node, body: Node) -> bool:
        known = self.known
        declared = (each.letters for each in known.scope.assumptions)
        met = known.used.union(known.scope.definitions, *declared)
        found = known.head(name)
        return bool(found and letters_in(body)) and not (found and found[0].space in met)

    def _only_names(self, head: Node, body: Node) -> bool:
        """`(w, b) = argmin …` and a first `L(x_1, …, x_n) = …` define what cannot be looked up."""
        if head.kind in ("tuple", "list"):
            names = all(map(self.known.head, head.args)) and body.text in ("argmin", "argmax")
        else:
            names = (
                head.kind == "apply"
                and any(arg.kind == "dots" for arg in head.args)
                and not letters_in(head.args[0]) & {"P", "p", "P.bb", "E", "E.bb"}
                and all(arg.kind == "dots" or self.known.head(arg) for arg in head.args[1:])
                and head not in self.scales.recall.forms
            )
        if names:
            self.scales.unsaid.unsettle(head)
        return names
