"""What the words around a formula say of it, in English and Chinese."""

import re
from typing import Literal

# "main" is where a sentence's main clause begins, after one that gave a reason or a condition.
Cue = Literal[
    "assume",
    "given",
    "since",
    "where",
    "if",
    "for",
    "constraint",
    "hence",
    "then",
    "main",
    "reason",
]

# A clause may open with the bullet or the number of a list item.
_CLAUSE = r"(?:^(?:[-+•] |\d+[.)、] ?)?|(?<=[,;:(、]))\s*"
_PASSED_OVER = r"(?:(?:and|now|then|also|first|next|finally|further|so|but|we|here|again)\s+)*"
_PASSED_OVER_ZH = (
    r"(?:再|又|且|并|现在?|则|首?先|我们|不妨|此时|这里|如果|若|可以?|同时|然后|以及|而)*"
)


def searchable(pattern: str) -> re.Pattern[str]:
    """A long list of phrases, which passes over at once each Chinese character that none has."""
    own = "".join(sorted({each for each in pattern if not each.isascii()}))
    return re.compile(rf"(?![^\0-\x7f{own}])(?:{pattern})")


_CUES = searchable(
    "|".join(
        f"(?P<{name}>{pattern})"
        for name, pattern in {
            "assume": r"\b(?:let(?!'s| us)|assum(?:e|ing)|suppos(?:e|ing))\b|假[设設定](?!函数|空间|检验)"
            rf"|{_CLAUSE}(?:{_PASSED_OVER}(?:set|define|denote|fix|(?:take|choose|pick|put)$)\b"
            rf"|{_PASSED_OVER_ZH}(?:[设設](?![计計备想])|令(?!人)|[记記](?![录住得忆])|已知|给定|給定|固定|取$))",
            "given": rf"{_CLAUSE}{_PASSED_OVER}given\b(?! by)",
            "since": rf"\bbecause\b|{_CLAUSE}(?:{_PASSED_OVER}since\b|{_PASSED_OVER_ZH}(?:由[于於]|因[为為]))",
            "where": rf"\bwhere\b|其中|{_CLAUSE}上?式中|^[\s,]*with\s*$",
            "constraint": r"\bs\. ?t\b\.?|\bsubject to\b|约束条件[为是]?|約束條件",
            "if": r"\b(?:if|iff|when|whenever|provided|unless)\b"
            rf"|{_CLAUSE}(?:且|而|即|但是?|则|故|因此|所以|于是|那么|显然|此时|另外)?(?:[当當](?![前然作做成])|若(?!干)|如果|只要)",
            "for": r"\bfor(?: (?:all|any|every|each|some)\b[a-z ]{0,30})?\s*$"
            r"|[对對][于於]?(?:任意|所有|每个|一切)的?|[对對][于於]\s*$"
            r"|\b(?:setting|substituting|plugging(?: in)?|taking|choosing|putting|at)$|[将將把在]$",
            "hence": r"\b(?:hence|thus|therefore|consequently|so(?! far| that| called)|"
            r"ergo|it follows|implies|yields|gives|"
            r"we (?:get|obtain|find|arrive))\b"
            r"|所以|因此|因而|从而|從而|[于於]是|故(?!障|事)|推出"
            r"|(?<![使记])得到?(?=[\s,:]*$)|可得|可知",
            "then": r"\b(?:then|we (?:have|see|can|know)|(?:is|are) given by|becomes|simplifies|reduces to)\b"
            r"|\bcan be (?:re)?(?:written|expressed)\b|[重改][写寫][为為成]|可[写寫化][为為成作]|化[简簡][为為]"
            r"|[则則](?!化)|那[么麼]"
            r"|^\s*[时時]|(?<![所没含具只])有(?=[\s,:]*$)",
            "main": r",(?= (?:the|it|its|this|our|one|we)\b)"
            r"|(?<=[^ ,]{2})(?<!since)(?<!given)(?<!because)(?<!由于)(?<!因为)[,:]$",
            "reason": rf"{_CLAUSE}(?:by|using|from|via)\b",
        }.items()
    )
)
_DEFINING = re.compile(
    r"\b(?:defin\w+|denot\w+|write|written as|call(?:ed)?|introduc\w+|consider|redefine)\b"
    r"|定[义義]|[记記][为作為]|称为|稱為|表示为|引入|考虑"
)
SENTENCE_END = re.compile(
    r"(?<!\bi\.e)(?<!\be\.g)(?<!\bs\.t)(?<!i\.i\.d)(?<!w\.r\.t)(?<!\b[Ee]q)(?<!\bcf)(?<!\.)[.?!](?![\w.])"
    r"|[。?!](?!\[)|\n[ \t>]*\n|\n[ \t>]*(?:[-*+•]|\d+[.)、])\s|\||\\item\b|\\(?:begin|end)\{\w+\*?\}"
)
_MARKUP = re.compile(
    r"\]\([^)\n]{0,300}\)|</?\w+[^>\n]{0,200}>|\\(?:eq)?(?:ref|label|cite)\{[^}\n]{0,100}\}|\\[A-Za-z]+|[*_\[\]{}>~`\\]"
)
# A short fact typed without its dollar signs, as in "let n=3".
BARE_FACT = re.compile(
    r"(?<![A-Za-z0-9_^+*/(-])([A-Za-zα-ω] ?(?:[=<>≤≥≠]|[<>]=) ?-?\d+(?:\.\d+)?)(?![\d/*^+%A-Za-z-]| [-+*/])"
)
IN_GENERAL = re.compile(
    r"\bin general\b|\bgeneral case\b|\b(?:any|arbitrary) random variables?[,:]?$|一般(?:地|情[况形]|来说)"
)
STARTING = re.compile(
    r"\b(?:initiali[sz]\w+|initially|initial (?:value|weight|guess|point|parameter)s?"
    r"|start(?:s|ing)? (?:with|from|at))\b|初始(?:化|时|值|权|参数|点)|初值"
)
# The condition beside these words is for a remark, and not for the statement before it.
REMARK = re.compile(
    r"(?:^|[,;(] ?|\b(?:with|where|and) )equality\b|\bis tight\b|\bspecial case\b"
    r"|(?<![个個])等[号號](?=[在当當仅僅只]|成立)|取等"
)
CLOSES_A_REMARK = re.compile(
    r"[时時]?[, ]*(?:上式)?(?:可以?|才|能)?(?:(?:取到?|不等式的?)?等[号號]|取等)"
    r"|[时時],? ?等式成立"
)
JOINS_A_LIST = re.compile(r"[\s,、]*(?:and|or|as well as|和|与|與|及|以及|且|或)?[\s,]*")
LOG_BASE = re.compile(
    r"\blog\w*\b[a-z ,]{0,30}\bbase[- ](?:is )?(\d+|e\b)|\bbase[- ](\d+) log|以\s*(\d+|e)\s*为底|底数?[为取是]\s*(\d+)"
)
FOLLOWS = re.compile(
    r"\s*(?:follows?|is distributed as|is drawn from|服[从從])[a-z \u4e00-\u9fff]{0,24}"
)


def plain_words(prose: str) -> str:
    """In lower case, without Markdown's or LaTeX's markup."""
    return " ".join(_MARKUP.sub("", prose).lower().split())


def cues_in(words: str) -> list[Cue]:
    return [found.lastgroup for found in _CUES.finditer(words)]  # type: ignore[misc]


def defines(words: str) -> bool:
    return _DEFINING.search(words) is not None
