"""Properties put in words: "A is symmetric", "the random variable X", "x 与 y 独立"."""

import re

from quizzer.checker.reading.cues import searchable

_NUMBER = r"(?= *(?:$|and\b|real|number|constant|scalar|integer|definite))"
_PROPERTIES = {
    "positive semidefinite": r"positive[- ]semi[- ]?definite|\bpsd\b|半正定",
    "positive definite": r"positive[- ]definite|\bs?pd\b|正定",
    "symmetric": r"symmetric|[对對][称稱]",
    "invertible": r"invertible|non-?singular|可逆|非奇异",
    "full rank": r"full[- ](?:column[- ]|row[- ])?rank|[列行]?[满滿]秩",
    "orthogonal": r"ortho(?:gonal|normal)(?! to)|正交",
    "diagonal": r"diagonal(?! (?:el|en|of))|[对對]角(?!线|元)",
    "square": r"square(?= *(?:$|and\b|matri))|方[阵陣]",
    "iid": r"\bi\.?i\.?d\b|independent(?:ly)?,? (?:and )?identically|[独獨]立同分布",
    "independent": r"independent|[独獨]立",
    "uncorrelated": r"uncorrelated|不相[关關]",
    "random": r"random|[随隨][机機](?=变量|變量|向量|的?$)",
    "constant": r"constants?\b|fixed|deterministic|常[数數量]",
    "unit": r"unit (?:vector|length|norm)s?|^unit$|[单單]位向量",
    "nonnegative": rf"non-?negative{_NUMBER}|非[负負]",
    "nonzero": r"non-?zero|非零",
    "positive": rf"positive{_NUMBER}|正(?=实?[数數]|整数)|^正的?$",
    "integer": r"integers?\b|整[数數]",
    "scalar": r"scalars?\b|[标標]量",
    "vector": r"vectors?\b|向量(?!机)",
    "matrix": r"matri(?:x|ces)|矩[阵陣]",
}
_NAMES = list(_PROPERTIES)
_ANY = re.compile("|".join(f"({pattern})" for pattern in _PROPERTIES.values()))
_LEADING = searchable(
    rf"(?:(?:{_ANY.pattern})[ ,]*(?:real |variables? ?|变量|變量|[阵陣数]|的)?)+$"
)
# These nouns are so common that they count only inside an assumption.
SHAPES = frozenset({"scalar", "vector", "matrix"})
NEED_AN_ASSUMPTION = SHAPES | {"constant", "positive", "integer"}
_COPULA = re.compile(
    r"(?:(?:to )?be|is|are|has(?= full))\b|(?:均|都|也|皆)?[是为為]|(?:之间|两两|相互|互相|彼此|条件)"
)
_ADVERBS = re.compile(
    r"(?:(?:mutually|pairwise|conditionally|statistically|both|all|real|strictly) )*"
)
_STOP = re.compile(
    r"[,;:()](?! *(?:symm|posi|inver|indep))"
    r"|\b(?:of|for|in|to|with|on|that|which|whose|if|when|given|then|so)\b|的(?!$|[矩向随])|[时则]"
)
_DENIED = re.compile(
    r"\b(?:not|no|never|neither|linearly)\b|n't|不(?!相[关關])|非(?![负負零奇])|未必|是否|线性|anti|skew|反对称"
)
_FREED = re.compile(
    r"(?:(?:to )?be|is|are) (?:now )?(?:any|(?:an? )?(?:arbitrary|general)|real$)"
    r"|[均都]?[是为為](?:任意|一般)"
)
_NEGATED = re.compile(
    r"(?:(?:is|are|need) (?:not|no longer)|isn't|aren't) (?:necessarily |be )?|[并並]?不(?:一定|再)?是?(?:相互)?|未必"
)
ANY_AT_ALL = re.compile(
    r"(?:\b(?:any|arbitrary|general) (?:square |real |two )?(?:matri(?:x|ces)|random variables?)"
    r"|(?:任意|一般)的?(?:方阵|矩阵|随机变量))$"
)
AWAITS_NOUN = re.compile(r"(?:(?:be|is|are)(?: an?| the)?|[是为為](?:一个)?)$")
CONDITIONED = re.compile(r"(?:\bgiven|conditioned on|conditional on|给定|給定|已知)$")
INDEPENDENT_OF = re.compile(r"(?:independent of|uncorrelated with|[独獨]立[于於])$")


def _named(words: str) -> list[str]:
    names = [_NAMES[(found.lastindex or 1) - 1] for found in _ANY.finditer(words)]
    # A "matrix of eigenvectors" has one shape, and in Chinese the noun that counts comes last.
    shapes = [name for name in names if name in SHAPES]
    return [name for name in names if name not in shapes[:-1]]


def said_after(words: str) -> list[str]:
    """The properties in words that follow their subject."""
    copula = _COPULA.match(words)
    if not copula and not _ANY.match(_ADVERBS.sub("", words, count=1)):
        return []
    clause = _STOP.split(words[copula.end() if copula else 0 :][:70], maxsplit=1)[0].strip()
    return [] if _DENIED.search(clause) else _named(clause)


def denied_after(words: str) -> list[str] | None:
    """The properties that the words deny their subject; none for "any"; None if they do neither."""
    if _FREED.match(words):
        return []
    negated = _NEGATED.match(words)
    named = _ANY.match(words, negated.end()) if negated else None
    return _named(named[0]) if named else None


def said_before(words: str) -> list[str]:
    """The properties in words that lead up to their subject."""
    tail = _LEADING.search(words[-70:])
    if (
        not tail
        or words.endswith((",", "unit"))
        or _DENIED.search(words[-70:][max(tail.start() - 5, 0) :])
    ):
        return []
    return _named(tail[0])
