"""What a verdict owes to the values and facts of another section."""

from dataclasses import replace

from quizzer.checker.decide.judgement import Judgement, judge_as
from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.flow.doubts import STATE_IT
from quizzer.checker.flow.facts import is_shape
from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.meaning.names import letters_in
from quizzer.checker.meaning.scope import Assumption, Definition, Scope
from quizzer.checker.statements import Property
from quizzer.text import Text
lazy from quizzer.notation import to_unicode

_WORK = 100_000
# A step that needs a fact fails without it in the first worlds; to see it hold takes far more.
_FIRST_WORLDS = 8_000
_MOST_TRIED = 6
_DECLARE = Text(
    "If that no longer applies, declare the name afresh.", "若此处已不适用，请重新声明该名称。"
)
_IN_CHINESE = {
    "symmetric": "对称", "positive definite": "正定", "positive semidefinite": "半正定",
    "invertible": "可逆", "orthogonal": "正交", "diagonal": "为对角阵", "independent": "独立",
    "iid": "独立同分布", "uncorrelated": "不相关", "constant": "为常数", "unit": "为单位向量",
    "full rank": "满秩", "positive": "为正", "nonnegative": "非负", "nonzero": "非零",
    "integer": "为整数",
}  # fmt: skip


def _shown(facts: list[Assumption]) -> Text:
    en, zh = [], []
    for stated, _, _ in facts:
        if isinstance(stated, Property):
            names = ", ".join(map(to_unicode, stated.subjects))
            en.append(f"{names} {stated.name}")
            zh.append(f"{names} {_IN_CHINESE.get(stated.name, stated.name)}")
        else:
            en.append(to_unicode(stated))
            zh.append(en[-1])
    return Text("; ".join(en), "；".join(zh))


def _verdict_in(scope: Scope, judgement: Judgement, work: int = _WORK) -> str:
    return judge_as(judgement.question, scope, judgement.flipped, work).outcome.verdict


def _fails_without(facts: list[Assumption], holding: Judgement, work: int) -> bool:
    rest = tuple(each for each in holding.scope.assumptions if each not in facts)
    return _verdict_in(replace(holding.scope, assumptions=rest), holding, work) == "wrong"


def _passed_values(known: Knowledge, judgement: Judgement) -> list[Definition]:
    """The numbers that it used from an example which is over."""
    return [
        each
        for each in (judgement.resolver.expanded if judgement.resolver else ())
        if (each in known.outgrown or not known.is_current(each.section))
        and not (each.parameters or letters_in(each.body))
    ]


def _by_values(values: list[Definition]) -> Text:
    names = ", ".join(sorted({each.name.space for each in values}))
    return Text(
        f"it uses the value that an earlier example gave {names}",
        f"它用到了前面例子中 {names} 的取值",
    )


def with_debts(known: Knowledge, holding: Judgement, is_skimming: bool) -> Judgement:
    """A formula must hold without an example's values, and names the older facts that it needs."""
    question, scope, claim = holding.question, holding.scope, holding.claim
    is_a_formula = letters_in(question.left) and letters_in(question.right)
    if is_a_formula and (values := _passed_values(known, holding)):
        lasting = {
            space: kept
            for space, definitions in scope.definitions.items()
            if (kept := tuple(each for each in definitions if each not in values))
        }
        if _verdict_in(replace(scope, definitions=lasting), holding) == "wrong":
            reason = Text("it holds only because ", "它之所以成立，只因") + _by_values(values)
            return replace(holding, outcome=Outcome("unknown", reason, STATE_IT))
    if not (claim and (claim.constraints or claim.facts or claim.independence)):
        return holding
    letters = known.reach_of(question.left, question.right) - known.counters
    older = [
        each
        for each in scope.assumptions
        if each.section != scope.section and each.letters & letters and not is_shape(each.statement)
    ]
    if not older or holding.outcome.reason:
        return holding
    work = _FIRST_WORLDS if is_skimming else _WORK
    if not _fails_without(older, holding, work):
        return holding
    if len(older) > 1:
        needed = (each for each in older[-_MOST_TRIED:] if _fails_without([each], holding, work))
        older = list(needed) or older
    reason = Text("holds given ", "依据前面小节的条件成立：") + _shown(older)
    reason += Text(", from an earlier section", "")
    return replace(holding, outcome=replace(holding.outcome, reason=reason, remedy=_DECLARE))


def lapsed_doubt(known: Knowledge, failing: Judgement) -> Text | None:
    """The writer may still mean a fact that was dropped, or no longer mean an old value."""
    question, scope = failing.question, failing.scope
    if not letters_in(question.right) and (values := _passed_values(known, failing)):
        return _by_values(values)
    letters = known.reach_of(question.left, question.right, *question.premises)
    facts = [each for each in known.lapsed if each.letters & letters]
    revived = replace(scope, assumptions=(*scope.assumptions, *facts))
    if facts and _verdict_in(revived, failing) == "ok":
        return Text("it holds if this still applies: ", "若前文的条件仍适用则成立：") + _shown(
            facts
        )
    return None
