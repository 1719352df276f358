"""What the words and annotations around a failing step say that may account for it."""

import re
from collections.abc import Iterable
from functools import cached_property

from quizzer.checker.decide.judgement import Judgement, judge_as
from quizzer.checker.flow.customs import holds_given
from quizzer.checker.flow.facts import is_shape, relation
from quizzer.checker.flow.knowledge import Knowledge
from quizzer.checker.meaning.names import base_letter, letters_in
from quizzer.checker.meaning.scope import Scope
from quizzer.checker.statements import Chain, Document, Link, Property
from quizzer.notation.tree import Node, number, parts_of, symbol
from quizzer.text import Text

_BEFORE, _AFTER = 3000, 400
# How far the words that speak of one formula may be from it.
_BESIDE = 120
# More prose than this, in letters, is likely to hold facts. A Chinese character counts as three.
_TERSE = 500
_MATHS = re.compile(
    r"\$\$.*?(?:\$\$|\Z)|\$[^$]*\$|\\\[.*?(?:\\\]|\Z)|```math.*?(?:```|\Z)"
    r"|\\begin\{(?!document|proof|theorem|itemize|enumerate).*?(?:\\end\{\w+\*?\}|\Z)",
    re.DOTALL,
)
# A symbol that the prose speaks of, such as `$\theta$` or `$\mathbf{x}_i$`.
_MENTION = re.compile(r"\$ ?(?:\\[a-z]+[{ ])?\\?([A-Za-z]+)\}?(?:_\{?\w+\}?)? ?\$")
_CITES = re.compile(r"式\s*[(（]?\s*\d+[.-]\d|\beq(?:uation|\.)\s*\(?\d+\.\d|\w\]\(/")
_INDEPENDENT = re.compile(
    r"indep|马尔[可科]夫|马氏|i\.i\.d|iid|uncorrelated|naive|markov|独立|不相关|朴素"
)
_MODELLED = re.compile(
    r"markov (?:model|chain|propert|assum)|\bhmm\b|graphical model|bayesian network|马尔[可科]夫(?!不等)|贝叶斯网"
)
_STRUCTURED = re.compile(
    r"symmetr|orthogonal|orthonormal|definite|covariance|eigen|idempotent"
    r"|对称|正交|正定|协方差|特征向量|幂等"
)
_OF_SQUARES = frozenset(("symmetr", "definite", "covariance", "对称", "正定", "协方差"))
# To deny a property gives it to nothing.
_DENIED = re.compile(
    r"(?:\b(?:not|no longer|never)|n't) (?:necessarily |be |always |generally )*"
    r"(?:symmetric|orthogonal|orthonormal|idempotent|independent|cent(?:er|r)ed|normali[sz]ed)"
    r"|(?:不再|不一定|未必|并不|不)是?(?:对称|正交|正定|独立)"
)
_NORMALISED = re.compile(
    # A density that is centred on some point says only where it lies.
    r"cent(?:er|r)ed(?! (?:on|at|around|about) (?!(?:the |its |their )?(?:zero|origin|mean|\$?0)))"
    r"|zero[- ]mean|mean zero|normali[sz]ed|unit (?:length|norm)|one-hot"
    r"|(?:sums?|adds? up|integrates?) to (?:one|1)|中心化|零均值|均值为\s*[0零]|归一化|标准化|独热|和为\s*[1一]"
)
_NOT_ZERO = re.compile(r"zero|positive|trivial|divid|cancel|零|正|平凡|除|约去|消去")
_BY_ROWS = re.compile(r"numerator layout|row vector|分子布局|行向量")
_SIGNS = re.compile(r"plus (?:or|and) minus (?:one|1)|±\s*1|\\pm\s*1|正负\s*[一1]")
_WAIVED = re.compile(
    r"(?:drop|omit|ignor|discard|neglect)\w* (?:\w+ ){0,3}(?:constant|factor)|up to (?:an? )?(?:\w+ )?constant"
    r"|(?:constant|factor)[^.]{0,40}(?:dropped|omitted|ignored|absorbed)|absorb\w* (?:\w+ ){0,3}(?:constant|factor)"
    r"|(?:省略|忽略|略去|去掉|舍去)[^。]{0,12}(?:常数|系数)|(?:常数|系数)[^。]{0,12}(?:省略|忽略|略去|吸收|并入)"
)
_DISOWNED_BEFORE = re.compile(
    r"(?:(?:mistake|error|misconception|wrong|incorrect|tempting)(?: is| would be)?"
    r" to (?:write|say|think|claim|assume)(?: that)?"
    r"|(?:not true|false|not the case|mistake is) that|true or false|is it true that|^(?:wrong|incorrect|false)"
    r"|误[写认以]?[为成作]|错误(?:的?[写做]法|地[写认][成为])[是为]?|不能(?:写成|认为)|判断(?:对错|正误))[ ,:]*$"
)
_DISOWNED_AFTER = re.compile(
    r"[ .,]*(?:\$+|\\[)\]])(?:~~|[\s,，(（*]*(?:[?？]|(?:(?:which|this) )?is (?:wrong|false|incorrect|not true)"
    r"|does not hold|这?是错误?的|是?不[对正]|(?:一般|并)?不成立))"
)
_QUERIED = re.compile(r"\\(?:stackrel|overset)\s*\{\s*\?\s*\}")
_VANISHES = re.compile(
    r"\\(?:under|over)brace.*\}\s*[_^]\s*(?:\{[=\s]*[01I]\s*\}|[01])|\\cancel", re.DOTALL
)
_ONE_CASE = re.compile(
    r"(?:^|, )(?:(?:for|when|if|on) (?!all|any|each|every|the gradient)|对于|当|若)[^,]+,?$"
)


def _letters_of_prose(text: str) -> int:
    letters = re.findall(r"[A-Za-z\u4e00-\u9fff]", _MATHS.sub("", text))
    return sum(1 if each.isascii() else 3 for each in letters)


def _mentions(text: str) -> list[str]:
    return [found[1] for each in _MATHS.findall(text) if (found := _MENTION.fullmatch(each))]


def _subscripts(node: Node) -> set[str]:
    scripts = (part.args[1:] for part in parts_of("sub", node))
    return letters_in(*(script for each in scripts for script in each))


def _oblong(scope: Scope) -> set[str]:
    """The matrices that are declared with two different sizes."""
    stated = (each.statement for each in scope.assumptions if is_shape(each.statement))
    return letters_in(*(
        each.args[0]
        for each in stated
        if isinstance(each, Node) and len(set(each.args[-1].args[1].args)) == 2
    ))  # fmt: skip


class Prose:
    def __init__(self, document: Document, known: Knowledge) -> None:
        self.document = document
        self.known = known
        self.section_start = 0

    def disowns(self, chain: Chain, link: Link) -> bool:
        """The notes say that the formula is false, or only ask."""
        text, end = self.document.text, chain.links[-1].right.end
        return bool(
            _DISOWNED_BEFORE.search(chain.lead)
            or _DISOWNED_AFTER.match(text, end)
            or _QUERIED.search(text, link.left.end, link.right.start)
        )

    def excuse(self, chain: Chain, link: Link, judgement: Judgement) -> Text | None:
        """Words that account for just the way in which it fails, even if that looks like a slip."""
        text, question = self.document.text, judgement.question
        start = max(self.section_start, chain.links[0].left.start - _BESIDE)
        beside = text[start : chain.links[-1].right.end + _BESIDE].lower()
        if question.relation == "=" and _WAIVED.search(beside):
            loose = (question._replace(relation=each) for each in ("+c", "∝"))
            if any(
                judge_as(each, judgement.scope, judgement.flipped).outcome.verdict == "ok"
                for each in loose
            ):
                return Text("the text leaves out a constant", "正文说明省略了常数")
        labels = [each for each in parts_of("symbol", link.left) if each.text == "y"]
        labels = [each for each in parts_of("sub", link.left) if each.args[0] in labels] or labels
        signs = Node("set", (number(-1), number(1)))
        if (
            labels
            and _SIGNS.search(self._nearby(link))
            and holds_given(self.known, judgement, relation(labels[0], "∈", signs))
        ):
            return Text("the text speaks of labels ±1", "正文提到标签取 ±1")
        return None

    def _nearby(self, link: Link) -> str:
        start = max(self.section_start, link.start - _BEFORE)
        return _DENIED.sub("", self.document.text[start : link.end + _AFTER].lower())

    def _is_one_case(self, chain: Chain, judgement: Judgement) -> bool:
        """`For misclassified points` picks one branch of a maximum."""
        resolver = judgement.resolver
        bodies = [each.body for each in resolver.expanded] if resolver else []
        calls = {each.text for each in parts_of("call", judgement.question.left, *bodies)}
        has_branches = calls & {"max", "min"} or parts_of("cases", *bodies)
        return bool(has_branches and _ONE_CASE.search(chain.lead))

    def _spoken_of(self, link: Link) -> set[str]:
        """The symbols in the sentences that name a property of matrices."""
        text = self.document.text[max(self.section_start, link.start - _BEFORE) : link.end + _AFTER]
        sentences = re.split(r"\. |。|\n\n", text)
        named = (each for each in sentences if _STRUCTURED.search(each.lower()))
        return {name for each in named for name in _mentions(each)}

    def may_rule_out_zero(self, chain: Chain) -> bool:
        lead_up = self._lead_up(chain)
        return (
            not (chain.connective in ("implies", "iff") or chain.further)
            or self.is_wordy
            or _letters_of_prose(lead_up) > _TERSE
            or bool(_mentions(lead_up) or _NOT_ZERO.search(lead_up.lower()))
        )

    def doubt(self, chain: Chain, place: int, judgement: Judgement) -> Text | None:
        claim, problem, link = judgement.claim, judgement.problem, chain.links[place]
        assert claim
        nearby = self._nearby(link)
        if _VANISHES.search(self.document.text, max(link.left.start - 12, 0), link.start):
            return Text("an annotation gives a term its value", "标注给出了某一项的值")
        if self._is_one_case(chain, judgement):
            return Text("the text may mean only one of the cases", "正文可能只讨论其中一种情形")
        unrelated = () if claim.independence else claim.random
        if _INDEPENDENT.search(nearby) and self._is_saved(judgement, "independent", unrelated):
            return Text("the text speaks of independence", "正文提到了独立性")
        # A starred variable is a new point, which depends on the data only through the model.
        is_modelled = _MODELLED.search(nearby) or any(".star" in each for each in unrelated)
        if unrelated and "prob" in claim.right.ops and is_modelled:
            return Text("it may rest on a model's independence", "它可能依赖模型的独立性假设")
        if judgement.outcome.shapes and _BY_ROWS.search(nearby):
            return Text("the text lays gradients out as rows", "正文把梯度写成行向量")
        ranks = (
            problem.ranks if problem else dict.fromkeys(claim.left.symbols | claim.right.symbols, 2)
        )
        # A matrix whose property was heard already has no other hidden in the text.
        heard = {each for fact in (problem.constraints if problem else ()) for each in fact.symbols}
        stated = [
            each for each in judgement.scope.assumptions if isinstance(each.statement, Property)
        ]
        described = (each.letters for each in stated if not is_shape(each.statement))
        ruled_out = set().union(*described) - self._spoken_of(link)
        properties = _STRUCTURED.findall(nearby)
        if len(properties) <= len(stated) or _OF_SQUARES.issuperset(properties):
            ruled_out |= _oblong(judgement.scope)
        matrices = sorted(
            each.name
            for each in ranks.keys() - heard
            if ranks[each] == 2 and each.space not in ruled_out
        )
        if _STRUCTURED.search(nearby) and any(
            self._is_saved(judgement, name, [matrix])
            for matrix in matrices[:4]
            for name in ("positive definite", "orthogonal")
        ):
            return Text("the text gives a matrix a property", "正文给出了矩阵的某种性质")
        left, right = claim.left.symbols, claim.right.symbols
        is_plain = not any(ranks.values()) and not claim.random and not any(
            each.indices or each.arguments for each in left | right
        )  # fmt: skip
        if is_plain and left == right and left:
            return None
        is_spelt_out = claim.constraints or (judgement.resolver and judgement.resolver.expanded)
        # Probabilities add up to one without being told to.
        is_of_chance = "prob" in claim.left.ops & claim.right.ops and all(
            each.space in claim.random for each in left | right
        )
        if not (is_spelt_out or is_of_chance) and _NORMALISED.search(nearby):
            return Text("the text says that something is normalised", "正文提到了归一化或中心化")
        lead_up = self._lead_up(chain)
        mentioned = self.known.telling(_mentions(lead_up))
        mentioned = mentioned.difference(*(each.letters for each in judgement.scope.assumptions))
        mentioned -= _subscripts(link.left)
        comes_or_goes = {base_letter(each.name) for each in left} ^ {
            base_letter(each.name) for each in right
        }
        if self.is_wordy or _letters_of_prose(lead_up) > _TERSE or mentioned & comes_or_goes:
            return Text("it may rest on a fact in the text", "它可能依赖正文中的事实")
        return None

    @cached_property
    def is_wordy(self) -> bool:
        """The notes as a whole explain a lot, or cite formulas that they do not show."""
        text = self.document.text
        return bool(_CITES.search(text.lower())) or _letters_of_prose(text) > 4 * _TERSE

    def _is_saved(self, judgement: Judgement, fact: str, names: Iterable[str]) -> bool:
        """Whether the step no longer fails once the names have that property."""
        subjects = tuple(map(symbol, sorted(names)))
        return bool(subjects) and holds_given(self.known, judgement, Property(fact, subjects, 0, 0))

    def _lead_up(self, chain: Chain) -> str:
        """The text before the chain, from the start of a paragraph so that delimiters pair up."""
        text, end = self.document.text, chain.links[0].left.start
        start = text.rfind("\n\n", max(end - 4 * _BEFORE, 0), max(end - _BEFORE, 0))
        return text[max(start, self.section_start, end - 4 * _BEFORE) : end]
