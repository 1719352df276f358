"""What the sentence so far means for the next formula, and where its statements are filed."""

import re

from quizzer.checker.reading.chains import is_a_bound
from quizzer.checker.reading.subjects import Subjects
from quizzer.checker.statements import Chain, Connective, Document, Property, Role, Statement
from quizzer.notation.tree import number, symbol
lazy from quizzer.checker.reading import cues

_ROLES: dict[str, Role] = {
    "assume": "assume",
    "since": "assume",
    "constraint": "assume",
    "where": "where",
    "if": "if",
    "for": "if",
    "given": "assume",
}
# How far back a condition may be filed, which keeps one endless sentence from costing much.
_REACH = 200


class Sentences:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.statements = document.statements
        self.number = 0
        # Where a `where` clause is filed: before the last statement that claimed something.
        self.claim_at = len(self.statements)
        self.connective: Connective = ""
        self.connective_start = 0
        self.start()

    def start(self) -> None:
        self.number += 1
        self.start_at = len(self.statements)
        self.cue = ""
        self.lead = ""
        self.defining = False
        # It has turned to when a bound is reached, or to a special case.
        self.is_a_remark = False
        # An assumption has begun, and only clauses that qualify it have followed.
        self.assuming = False
        self.conditions: list[Chain] = []
        self.subjects = Subjects(self)
        if self.connective == "hence":
            self.connective = ""

    def end(self) -> None:
        # "If x > 0, |x| = x": with no "then", the last formula is what is claimed.
        if self.role == "if" and len(self.conditions) > 1:
            said = self.statements[self.start_at :]
            claimed = any(isinstance(chain, Chain) and chain.role == "claim" for chain in said)
            if not claimed and not is_a_bound(self.conditions[-1]):
                self.conditions[-1].role = "claim"
        self.start()

    @property
    def role(self) -> Role:
        role = _ROLES.get(self.cue, "claim")
        return "if" if role == "where" and self.is_a_remark else role

    def _open_remark(self, words: str) -> None:
        """In `…, 当 a = b 时取等号` the condition has been filed before its purpose is known."""
        if self.conditions and not self.is_a_remark and cues.CLOSES_A_REMARK.match(words):
            last = self.conditions[-1]
            places = range(max(len(self.statements) - _REACH - 1, 0), len(self.statements))
            for place in [each for each in places if self.statements[each] is last]:
                self.statements.append(self.statements.pop(place))
                self.claim_at -= self.claim_at > place
                self.start_at -= self.start_at > place
        self.is_a_remark = self.is_a_remark or cues.REMARK.search(words) is not None

    def file(self, statement: Statement, role: Role) -> None:
        """Conditions go before the statement that they qualify."""
        at = len(self.statements)
        if role in ("where", "if") and not self.is_a_remark:
            at = max(self.claim_at, self.start_at if role == "if" else 0, at - _REACH)
            self.claim_at += self.claim_at >= at
            self.start_at += self.start_at >= at
        self.statements.insert(at, statement)

    def words(self, words: str, start: int, end: int) -> None:
        """Takes prose within one sentence, already in lower case."""
        if not words:
            return
        if found := cues.LOG_BASE.search(words):
            digits = next(filter(None, found.groups()))
            base = symbol("e") if digits == "e" else number(digits)
            self.file(Property("log base", (base,), start, end), "assume")
        self.subjects.listing = cues.JOINS_A_LIST.fullmatch(words) is not None
        if self.subjects.listing:
            return
        self.lead = f"{self.lead} {words}".strip()[-200:]
        self._open_remark(words)
        self.defining = self.defining or cues.defines(words)
        described = self.subjects.describe(words, start, end)
        heard = cues.cues_in(words)
        new_clause = not heard and not described and re.search(r"[,;:]\s*\w", words)
        if (new_clause and self.cue in ("if", "since")) or (self.cue == "for" and not described):
            self.cue = ""
        for cue in heard:
            if cue == "hence" and not self.connective:
                self.connective, self.connective_start = "hence", start
            if cue == "main":
                self.cue = self.cue if self.cue in ("assume", "where", "constraint") else ""
            elif cue != "reason" and not (
                cue == "for" and self.cue in ("assume", "where", "constraint")
            ):
                self.cue = cue
        self.assuming = self.cue in ("assume", "given") or (self.assuming and self.cue == "where")
        if self.role != "claim" and self.connective == "hence":
            self.connective = ""
