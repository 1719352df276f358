"""Notes: Markdown or LaTeX, where prose tells what each formula is for."""

import re

from quizzer.checker.reading import cues
from quizzer.checker.reading.chains import MISSING
from quizzer.checker.reading.finding import Span, find_spans, formula_source, without_macros
from quizzer.checker.reading.macros import Macro, expand
from quizzer.checker.reading.narrator import Narrator
from quizzer.checker.reading.plain import read_plain
from quizzer.checker.reading.rows import Row, has_relation, rows_of, visible
from quizzer.checker.reading.typos import missing_backslashes
from quizzer.checker.statements import Remark, Section, Unreadable
from quizzer.notation.errors import NotationError
from quizzer.notation.lexer import tokenize
from quizzer.notation.scanner import half_width, scan
from quizzer.notation.tokens import CONNECTIVES, Token
from quizzer.text import Text

_UNCLOSED = Text("This formula is never closed.", "这个公式没有结束符。")
_LOOSE_MATHS = re.compile(
    r"\\(?:frac|sum|alpha|beta|theta|lambda|sigma|partial|mathbf|in|left|right|mu|cdot|times|le|ge|log|ln|hat|bar)(?![a-z])|[\U0001d400-\U0001d7ff]"
)
_ARROW = re.compile(r"\s*(?:(<=>|⇔|⟺)|=>|⇒|⟹)\s*")
_NEXT_DISPLAY = re.compile(r"[\s>]*(?:\$\$|\\\[|\\begin\{(?:equation|align|gather))")
_CARRIES_ON = re.compile(r"[a-z,;)]|其中|上?式中|[时時]|[则則]")


class NotesReader:
    def __init__(self, narrator: Narrator, macros: dict[str, Macro]) -> None:
        self.narrator = narrator
        self.document = narrator.document
        self.tex = self.document.format == "tex"
        self.macros = macros
        self.text, definitions = without_macros(self.document.text, self.tex)
        self.definitions = definitions[::-1]
        self.ignoring = False
        self.after_display = False
        self.ends_open = False
        self.closing_sign: Token | None = None
        self.last_end = 0
        self.loose_lines: list[int] = []

    def read(self) -> None:
        starts = [start for start, _ in self.document.cells] or [0]
        for start, end in zip(starts, [*starts[1:], len(self.text)], strict=True):
            spans = list(find_spans(self.text, self.tex, start, end))
            for span, following in zip(spans, [*spans[1:], None], strict=False):
                self.span(span, following is not None and following.kind == "display")
            self.narrator.sentence.end()
        if self.loose_lines:
            count, first = len(self.loose_lines), self.loose_lines[0]
            message = Text(
                f"Maths outside $…$, perhaps pasted from a page, was passed over ({count} in all, the first here).",
                f"有 {count} 处公式不在 $…$ 中（可能是从网页粘贴的），已跳过；这是第一处。",
            )
            self.document.remarks.append(Remark(message, first, first + 1))

    def span(self, span: Span, before_display: bool) -> None:
        narrator = self.narrator
        if span.kind == "prose":
            self.prose(span, before_display)
        elif span.kind in ("inline", "display"):
            self.formula(span)
        elif span.kind == "heading":
            narrator.sentence.end()
            narrator.open, narrator.sentence.connective = None, ""
            narrator.sentence.statements.append(
                Section(self.text[span.start : span.end].strip(), span.level, span.start)
            )
            narrator.sentence.claim_at = len(narrator.sentence.statements)
            narrator.sentence.start()
        elif span.kind == "unclosed":
            self.document.remarks.append(Remark(_UNCLOSED, span.start, span.end))
            narrator.sentence.statements.append(Unreadable(_UNCLOSED, span.start, span.end))
        elif span.kind == "directive":
            if self.text[span.start : span.end].strip().lower() in ("ignore", "skip", "忽略"):
                self.ignoring = True
            else:
                aside = Narrator(self.document)
                aside.sentence.number = -span.start - 100
                read_plain(aside, span.start, span.end, self.macros)
                narrator.sentence.start_at = len(narrator.sentence.statements)

    def prose(self, span: Span, before_display: bool) -> None:
        narrator = self.narrator
        source = half_width(self.text[span.start : span.end])
        if not self.tex:
            for line in re.finditer(r".+", source) if _LOOSE_MATHS.search(source) else ():
                if loose := _LOOSE_MATHS.search(line[0]):
                    self.loose_lines.append(span.start + line.start() + loose.start())
        if arrow := _ARROW.fullmatch(source):
            narrator.sentence.connective, narrator.sentence.connective_start = (
                "iff" if arrow[1] else "implies",
                span.start + len(source) - len(source.lstrip()),
            )
            return
        start = span.start
        if before_display and source.strip():
            source = source.rstrip(" \t\n>")
        if self.after_display:
            start += len(source) - len(source := source.lstrip(" \t\n>"))
            if source and not _CARRIES_ON.match(source):
                narrator.sentence.end()
        at = 0
        for end in cues.SENTENCE_END.finditer(source):
            self.words(source[at : end.start()], start + at)
            narrator.sentence.end()
            at = end.end()
        self.words(source[at:], start + at)

    def words(self, source: str, start: int) -> None:
        """Takes prose within one sentence."""
        sentence = self.narrator.sentence
        for count, part in enumerate(cues.BARE_FACT.split(source)):
            if count % 2 == 0:
                words = cues.plain_words(part)
                sentence.words(words, start, start)
                self.after_display = self.after_display and not words
            elif sentence.role != "claim":
                self.narrator.row(tokenize(scan(part, start), tex=False), inline=True)
            start += len(part)

    def formula(self, span: Span) -> None:
        narrator = self.narrator
        while self.definitions and self.definitions[-1].start < span.end:
            macro = self.definitions.pop()
            self.macros[macro.name] = macro
        inline = span.kind == "inline"
        source = formula_source(self.text, span, self.tex)
        if self.tex and re.search(r"%\s*quiz:\s*ignore", self.text[span.start : span.end]):
            self.ignoring = True
        if self.after_display and not inline and not self.ends_open:
            narrator.sentence.end()
        try:
            tokens = tokenize(expand(scan(source, span.start), self.macros), tex=True)
        except NotationError as error:
            narrator.sentence.statements.append(
                Unreadable(error.message, error.start, error.end, narrator.sentence.role)
            )
            narrator.open = None
            return
        if self.ignoring and (not inline or any(token.kind == "rel" for token in tokens)):
            self.ignoring, narrator.open, narrator.sentence.connective = False, None, ""
            return
        narrator.document.remarks += missing_backslashes(source, span.start)
        rows = rows_of(_without_the_brackets_of_prose(tokens) if inline else tokens)
        if (
            inline
            and narrator.sentence.lead
            and rows
            and rows[0][0].kind == "rel"
            and not self.follows_formula(span)
        ):
            narrator.open = None
        if not inline:
            rows = self.across_displays(rows, span)
        narrator.tex = True
        for count, row in enumerate(rows):
            narrator.row(row, inline=inline and not self.stands_alone(span), first=not count)
        last = (
            next((token.kind for token in reversed(rows[-1]) if token.kind not in ("&", "gap")), "")
            if rows
            else ""
        )
        if last == ".":
            narrator.sentence.end()
        self.after_display, self.ends_open = not inline, last in (",", "words")
        self.last_end = span.outer[1]

    def across_displays(self, rows: list[Row], span: Span) -> list[Row]:
        """A sign that closes one display belongs to the next, unless that repeats it."""
        sign, self.closing_sign = self.closing_sign, None
        last = visible(rows[-1]) if rows else []
        is_open = len(last) > 1 and last[-1].kind == "rel" and last[-1].text not in CONNECTIVES
        if sign and rows and visible(rows[0])[0].kind != "rel":
            if is_open or not has_relation(rows[0]):
                rows[0] = [sign, *rows[0]]
            else:
                # A whole statement may start afresh, after one that was left unfinished.
                self.narrator.sentence.statements.append(Unreadable(MISSING, sign.start, sign.end))
        if is_open and _NEXT_DISPLAY.match(self.text, span.outer[1]):
            self.closing_sign = last[-1]
            rows[-1] = [token for token in rows[-1] if token is not last[-1]]
        return rows

    def follows_formula(self, span: Span) -> bool:
        return not cues.plain_words(self.text[self.last_end : span.outer[0]])

    def stands_alone(self, span: Span) -> bool:
        """Many people display a formula by giving `$…$` a line of its own."""
        before = self.text[max(span.outer[0] - 12, 0) : span.outer[0]]
        after = self.text[span.outer[1] : span.outer[1] + 8]
        starts = not before.rpartition("\n")[2].strip(" \t>-*") and (
            "\n" in before or span.outer[0] < 12
        )
        return starts and not after.partition("\n")[0].strip(" .,。，\\")


def _without_the_brackets_of_prose(tokens: list[Token]) -> list[Token]:
    r"""Editors pull a sentence's bracket into the maths beside it: `\left.x = 0\right)`."""
    excess = sum((token.kind == ")") - (token.kind == "(") for token in tokens)
    if excess == 1 and tokens[-1].kind == ")" and tokens[-1].note:
        return tokens[:-1]
    return tokens[1:] if excess == -1 and tokens[0].kind == "(" and tokens[0].note else tokens
