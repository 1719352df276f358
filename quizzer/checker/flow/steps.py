"""What the walk found about each link, and the words for it."""

from dataclasses import dataclass, replace

from quizzer.checker.decide.judgement import Judgement
from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.statements import Link, Unreadable
from quizzer.checker.verdict import Verdict
from quizzer.notation.tree import Node
from quizzer.text import Text
lazy from quizzer.notation import to_unicode

ASSUMPTION = Text("an assumption", "假设")
DEFINITION = Text("a definition", "定义")
UPDATE = Text("an update", "更新式")
CONDITION = Text("a condition", "条件")
ANOTHER_ROOT = Text("another root, checked with the first", "另一个根，已与第一个一起检查")
IMPOSSIBLE = Text("no values can meet this condition", "没有任何取值能满足这个条件")
VOID_PREMISE = Text("it starts from a condition that cannot be met", "它的前提是一个无法满足的条件")
CONDITION_OR_SLIP = Text(
    "this is not the derivative: a condition, or a slip?", "这并不是该导数：是条件，还是笔误？"
)
UNDEFINED = Text("it rests on a function that is not defined", "它依赖一个没有定义的函数")
NOT_SOLVED = Text("it does not follow from the condition above alone", "仅由上面的条件推不出它")
ONLY_AT_A_POINT = Text(
    "it is the derivative only at the values found or given earlier",
    "只有在前面求出或给出的取值处，它才等于该导数",
)
ONLY_AT_THE_START = Text(
    "it holds at the starting values, but not in general", "它在初始值处成立，但一般情况下不成立"
)
SIGN_OR_ZERO = Text(
    "a sign looks wrong, unless its term is zero by something said earlier",
    "有一个符号像是写错了，除非该项因前文的条件而为零",
)
FALSE_RULE = Text(
    "it is given as a reason, but is no identity: a special case, or a rule misremembered?",
    "它被当作理由，却不是恒等式：是特殊情形，还是记错了公式？",
)
NEXT_STAGE = Text(
    "it does not follow, but the arrow may only lead to a definition or an update",
    "它不能由上一行推出，但箭头可能只是引出定义或更新式",
)
UPDATED = Text("an update above may have changed a value", "上面的更新式可能改变了某个取值")
REPEATED = Text("it repeats an earlier statement", "重复前面的式子")
HIDDEN = Text(
    "a name in the derivative has a definition that could not be used",
    "被求导的式子中，有一个名称的定义无法使用",
)
NO_CLAIM = Text("not a claim that can be tested", "不是可检验的论断")
NOT_READ = Text("it could not be read", "无法读懂")
NO_PREMISE = Text("there is no equation before it to follow from", "它前面没有可作为前提的式子")
ONE_WAY = Text(
    "it follows from the line before, but not the other way round", "它可由上一行推出，但反之不成立"
)
REDEFINED = Text(
    "it differs from the earlier definition: a new definition, or a slip?",
    "与先前的定义不同：是重新定义，还是笔误？",
)
SAY_DEFINE = Text(
    "To define a name anew, write := or open with `let`.", "若要重新定义，请写 := 或以“令”开头。"
)
MAY_BE_CONSTRAINT = Text(
    "it is no identity, but may be a constraint or rest on the text",
    "它不是恒等式，但可能是约束条件，或依赖正文中的事实",
)


@dataclass
class Finding:
    link: Link | None
    outcome: Outcome
    judgement: Judgement | None = None
    is_given: bool = False
    # Where it is reported, if not at the link's relation sign.
    start: int | None = None
    end: int | None = None

    @property
    def verdict(self) -> Verdict:
        return "given" if self.is_given else self.outcome.verdict


def given(link: Link, what: Text) -> Finding:
    return Finding(link, Outcome("ok", what), is_given=True)


def judged(link: Link, judgement: Judgement) -> Finding:
    return Finding(link, judgement.outcome, judgement)


def doubted(
    link: Link, judgement: Judgement, doubt: Text, remedy: Text, failed_custom: Text | None = None
) -> Finding:
    if doubt not in (MAY_BE_CONSTRAINT, REDEFINED):
        doubt = Text("it fails as it stands, but ", "按字面不成立，但") + doubt
    if failed_custom:
        doubt += (
            Text("; it also fails if read as usual: ", "；按惯例理解也不成立：") + failed_custom
        )
    return Finding(link, Outcome("unknown", doubt, remedy), judgement)


def holding_under(outcome: Outcome, conditions: list[Node]) -> Outcome:
    shown = ", ".join(map(to_unicode, conditions))
    return replace(outcome, reason=Text(f"holds where {shown}", f"在 {shown} 时成立"))


def standard(link: Link, judgement: Judgement) -> Finding:
    if judgement.outcome.verdict != "wrong":
        return judged(link, judgement)
    formula = to_unicode(judgement.question.left)
    reason = Text(f"the standard formula is {formula}", f"标准公式是 {formula}")
    return Finding(link, replace(judgement.outcome, reason=reason), judgement)


def unreadable(statement: Unreadable) -> Finding:
    return Finding(
        None, Outcome("unknown", statement.message), start=statement.start, end=statement.end
    )
