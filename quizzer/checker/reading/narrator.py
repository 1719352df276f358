"""Takes rows of maths in order, and writes down the statements that they make."""

from dataclasses import replace

from quizzer.checker.reading.chains import (
    conditional_independence,
    extend,
    hiding_a_relation,
    is_a_bound,
    listed_values,
    parsed,
    try_parse,
)
from quizzer.checker.reading.clauses import clauses_of
from quizzer.checker.reading.rows import Row, has_relation
from quizzer.checker.reading.sentences import Sentences
from quizzer.checker.statements import (
    Chain,
    Connective,
    Document,
    Expression,
    Link,
    Range,
    Unreadable,
)
from quizzer.notation.tokens import CONNECTIVES, Token
from quizzer.notation.tree import Node, is_primed_call
from quizzer.text import Text
lazy from quizzer.checker.reading import cues

_ARROWS: dict[str, Connective] = {"⇒": "implies", "⇔": "iff", "→": "hence", "⇐": ""}
_BETWEEN = frozenset({"words", "aside", ",", ";", ":", "."})
_NAMES = ("symbol", "sub", "upper")
_UNREAD_HEAD = Text("The first line of this chain cannot be read.", "无法读懂这串式子的第一行。")
_ALTERNATIVES = Text(
    "Alternatives joined by “or” cannot be checked.", "无法检查用“或”连接的几种情形。"
)


class Narrator:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.sentence = Sentences(document)
        self.tex = document.notes
        # The chain, or the lone expression, that a leading relation would carry on.
        self.open: Chain | Node | None = None
        # The sentence whose last row had conditions of its own, which the next row does not share.
        self.conditioned = 0
        # What the current row has claimed, and what the row before it did.
        self.claims: list[Chain] = []
        self.main: Chain | None = None
        self.inline = False
        self.first = True

    def row(self, row: Row, *, inline: bool = False, first: bool = True) -> None:
        """Takes one row of a display, one inline formula or one line of plain text."""
        sentence = self.sentence
        clauses = _with_words_joined(clauses_of(row))
        opener = clauses[0][0] if clauses else row[0]
        if self.conditioned == sentence.number and (
            opener.kind != "rel" or opener.text in CONNECTIVES
        ):
            cue = sentence.cue
            sentence.start()
            sentence.cue = cue
        outer = sentence.cue
        self.main, self.inline, self.first = None, inline, first
        self.clauses(clauses)
        if (
            sentence.cue in ("if", "for", "where", "since")
            and sentence.cue != outer
            and self.is_qualifying()
        ):
            self.conditioned = sentence.number if sentence.role == "if" else 0
            sentence.cue = outer

    def is_qualifying(self) -> bool:
        """Whether this row has made its claim already, so that what follows only adds to it."""
        return self.main is not None and self.main.role == "claim"

    def clauses(self, clauses: list[Row]) -> None:
        names: list[Row] = []
        at = 0
        while at < len(clauses):
            clause = clauses[at]
            token = clause[0]
            at += 1
            if len(clause) == 1 and (token.kind in _BETWEEN or token.text in _ARROWS):
                names = names if token.kind == "," else []
                if token.text in ("or", "或", "或者") and self.alternative(clauses[at : at + 1]):
                    at += 1
                elif not self.between(token):
                    return
            elif has_relation(clause):
                at += self.relation(clauses[at - 1 : at + 60], names)
                names = []
            else:
                names = [*names[-30:], clause]
                self.lone(
                    clause, at == 1 and (token.kind == "big" or not (self.inline or clauses[2:]))
                )

    def between(self, token: Token) -> bool:
        """Takes what stands between two clauses; False if the rest of the row is only a reason."""
        sentence = self.sentence
        if token.kind == "words":
            words = cues.plain_words(token.text)
            if self.main and "reason" in cues.cues_in(words):
                return False
            sentence.words(words, token.start, token.end)
            if self.is_qualifying() and sentence.cue == "since":
                sentence.cue = "if"
        elif token.kind == "aside" and sentence.role == "claim":
            sentence.cue = "if"
        elif token.text in _ARROWS:
            sentence.connective, sentence.connective_start = _ARROWS[token.text], token.start
            sentence.cue = sentence.cue if sentence.cue == "constraint" else ""
            # In "x + y = 3, x - y = 1 => x = 2" both equations are being solved.
            for premise in self.claims[:-1] if token.text in ("⇒", "⇔") else ():
                if len(premise.links) == 1 and not premise.connective:
                    premise.role = "assume"
        elif token.kind == ",":
            sentence.subjects.listing = True
        return True

    def alternative(self, following: list[Row]) -> bool:
        """`x = 2 or x = -2` is one statement: neither half holds alone."""
        chain = self.open
        if (
            not isinstance(chain, Chain)
            or not self.main
            or not following
            or following[0][0].kind in _BETWEEN
        ):
            return False
        last, other = chain.links[-1], try_parse(following[0], self.tex)
        if other is not None and other.kind == "chain":
            same = len(other.args) == 3 and other.args[0] == last.left and other.args[1].text == "="
            other = other.args[2] if same else None
        span = (last.right.start, following[0][-1].end)
        if other is not None and (last.relation == "=" or last.right.kind == "set"):
            values = last.right.args if last.relation == "∈" else (last.right,)
            last.relation, last.right = "∈", Node("set", (*values, other), "", *span)
        else:
            last.right = Node("unreadable", (), "", *span)
            chain.errors[span[0]] = _ALTERNATIVES
        return True

    def lone(self, clause: Row, displayed: bool) -> None:
        sentence = self.sentence
        if typo := hiding_a_relation(clause, self.tex):
            self.document.remarks.append(typo)
            if displayed:
                sentence.statements.append(
                    Unreadable(typo.message, typo.start, typo.end, sentence.role)
                )
        node = try_parse(clause, self.tex) if displayed else None
        if node is not None:
            sentence.claim_at = len(sentence.statements)
            sentence.statements.append(Expression(node))
        if displayed:
            self.open = node or Node("unreadable", (), "", clause[0].start, clause[-1].end)
        sentence.subjects.mention(node or clause)

    def relation(self, clauses: list[Row], names: list[Row]) -> int:
        """Takes the first clause, and says how many of the others went with it."""
        sentence = self.sentence
        listed, taken = listed_values(clauses, self.tex)
        if isinstance(listed, Range):
            for index in (*parsed([*names]), listed.index):
                sentence.file(replace(listed, index=index), "if" if self.main else "assume")
        elif listed and sentence.connective in ("implies", "iff") and not self.main:
            listed.connective, listed.connective_start = (
                sentence.connective,
                sentence.connective_start,
            )
            sentence.connective, listed.sentence = "", sentence.number
            sentence.file(listed, "claim")
        elif listed:
            listed.role = "if" if sentence.role == "claim" else sentence.role
            listed.sentence = sentence.number
            sentence.file(listed, listed.role)
        elif independence := conditional_independence(clauses[0]):
            independence.role = "assume" if sentence.role == "claim" else sentence.role
            independence.sentence = sentence.number
            sentence.file(independence, independence.role)
        elif clauses[0][0].kind == "rel":
            self.carry_on(clauses[0])
        else:
            self.chain(clauses[0], None, names)
        return taken

    def carry_on(self, clause: Row) -> None:
        if self.open is None or self.main or len(clause) == 1:
            return
        if isinstance(self.open, Chain):
            last = self.open.links[-1]
            head = max(last.left, last.right, key=lambda side: side.start)
            extend(self.open, head, clause, self.tex, self.document.remarks)
            self.main = self.open
            return
        statements = self.sentence.statements
        if statements and statements[-1] == Expression(self.open):
            statements.pop()
            self.sentence.start_at = min(self.sentence.start_at, len(statements))
        self.chain(clause, self.open, [])

    def chain(self, clause: Row, head: Node | None, names: list[Row]) -> None:
        sentence = self.sentence
        if self.inline and clause[-1].kind == "rel":
            clause = clause[:-1]
            if not has_relation(clause):
                return
        chain = Chain(
            [],
            sentence.role,
            sentence.connective,
            sentence.connective_start,
            sentence.defining,
            self.inline,
            sentence.number,
            sentence.lead,
            sentence.cue == "constraint",
            reason=sentence.cue == "since",
        )
        if head is not None and head.kind == "unreadable":
            chain.errors[head.start] = _UNREAD_HEAD
        extend(chain, head, clause, self.tex, self.document.remarks)
        chain.links = [link for link in chain.links if link.relation != "→"]
        if not chain.links:
            return
        self.settle_role(chain)
        sentence.connective = ""
        if self.main is None or chain.connective:
            if chain.role in ("claim", "assume") and (self.first or chain.connective):
                sentence.claim_at = len(sentence.statements)
            before, self.open, self.claims = self.open, chain, []
        else:
            before = self.open
        if chain.role == "if":
            sentence.conditions.append(chain)
        elif chain.role == "claim":
            self.claims.append(chain)
        for shared in (*self.shared(chain, names, before), chain):
            sentence.file(shared, chain.role)
        self.main = self.main or chain
        link = chain.links[0]
        sentence.subjects.mention(
            link.right if link.left.kind == "number" else link.left, link.relation
        )

    def settle_role(self, chain: Chain) -> None:
        sentence, main = self.sentence, self.main
        opens_a_display = self.document.notes and not self.inline and self.first and not main
        introduced = (
            sentence.lead.endswith(("if", "when", "若", "当", "如果")) and not sentence.conditions
        )
        defines = (
            chain.links[0].left.kind in (*_NAMES, "apply") and chain.links[0].right.kind != "number"
        )
        if (
            chain.role == "where"
            and sentence.lead.endswith("with")
            and not (defines or sentence.assuming or is_a_bound(chain))
        ):
            chain.role = "claim"
        elif chain.role == "where" and sentence.assuming and is_primed_call(chain.links[0].left):
            # It follows from the definition in the same sentence, and must not go before it.
            chain.role = "assume"
        elif chain.role == "if" and opens_a_display and not introduced and not is_a_bound(chain):
            sentence.cue, chain.role = "", "claim"
        elif main and chain.role == "claim" and not chain.connective:
            if is_a_bound(chain) and not is_a_bound(main):
                chain.role, self.conditioned = "if", sentence.number
            elif isinstance(self.open, Chain) and self.open.connective:
                chain.connective = "hence"
                chain.further = self.open.connective in ("implies", "iff")

    def shared(self, chain: Chain, names: list[Row], before: Chain | Node | None) -> list[Chain]:
        """What `x, y ∈ S` says of x, and `0 < a, b < 1` of both."""
        link = chain.links[0]
        if (
            len(chain.links) > 1
            or link.relation in ("=", ":=", "←", "≈", "∝")
            or link.left.kind not in _NAMES
        ):
            return []
        subjects = [node for node in parsed([*names]) if node.kind in _NAMES]
        links: list[Link] = []
        if self.main and isinstance(before, Chain) and len(before.links) == 1:
            lower = before.links[0]
            if (
                lower.left.kind in ("number", "neg")
                and lower.right.kind in _NAMES
                and {lower.relation, link.relation} <= {"<", "≤"}
            ):
                links = [replace(lower, right=node) for node in (*subjects, link.left)]
                subjects.append(lower.right)
        links += [replace(link, left=node) for node in subjects]
        return [replace(chain, links=[link]) for link in links]


def _with_words_joined(clauses: list[Row]) -> list[Row]:
    joined: list[Row] = []
    for clause in clauses:
        if (
            joined
            and len(clause) == len(joined[-1]) == 1
            and clause[0].kind == joined[-1][0].kind == "words"
        ):
            first = joined.pop()[0]
            clause = [
                Token("words", f"{first.text[-500:]} {clause[0].text}", first.start, clause[0].end)
            ]
        joined.append(clause)
    return joined
