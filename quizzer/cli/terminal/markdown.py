"""A question's blocks as lines of text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import click

from quizzer.cli.terminal import layout
from quizzer.cli.terminal.characters import printable
from quizzer.question import Block, Table
from quizzer.text import Lang, Text
lazy from quizzer import markup
lazy from quizzer.cli.terminal.maths import display
lazy from quizzer.export.figures.characters import figure_lines
lazy from quizzer.notation import latex_to_unicode

Style = Literal["bold", "dim", "good", "bad", "warn", "accent", "italic"]
_STYLES: dict[Style, dict[str, Any]] = {
    "bold": {"bold": True},
    "dim": {"dim": True},
    "italic": {"italic": True},
    "good": {"fg": "green", "bold": True},
    "bad": {"fg": "red", "bold": True},
    "warn": {"fg": "yellow"},
    "accent": {"fg": "cyan"},
}
_INDENT = "  "


@dataclass(frozen=True)
class Typesetter:
    lang: Lang
    encoding: str
    colour: bool

    def plain(self, words: Text | str, style: Style | None = None) -> str:
        """Words as they are, safe to print. All text passes through here."""
        shown = printable(words if isinstance(words, str) else words[self.lang], self.encoding)
        if not (style and self.colour and shown):
            return shown
        return "\n".join(click.style(line, **_STYLES[style]) for line in shown.split("\n"))

    def blocks(self, blocks: Iterable[Block], width: int) -> list[str]:
        return _spaced(self._block(block, width) for block in blocks)

    def _block(self, block: Block, width: int) -> list[str]:
        if isinstance(block, Text):
            return _spaced(self._node(node, width) for node in markup.parse(block[self.lang]))
        if isinstance(block, Table):
            header, *rows = (
                [markup.parse_inline(cell[self.lang]) for cell in row]
                for row in (block.header, *block.rows)
            )
            return self._node(markup.Grid(header, rows), width)
        return [self.plain(line) for line in figure_lines(block, self.lang, width)]

    def _node(self, node: markup.Node, width: int) -> list[str]:
        inner = width - len(_INDENT)
        match node:
            case markup.Paragraph(spans):
                return layout.wrap(self._spans(spans), width)
            case markup.Maths(latex):
                return layout.hang(display(latex, inner, self.plain), _INDENT)
            case markup.Code(text):
                return layout.hang(self.plain(text).split("\n"), _INDENT)
            case markup.Grid(header, rows):
                names = [self._spans(cell, "bold") for cell in header]
                cells = [[self._spans(cell) for cell in row] for row in rows]
                lines = layout.grid(names, cells, inner, self.plain("─", "dim"))
                return layout.hang(lines, _INDENT)
            case markup.Items(items, start):
                lines = []
                for place, item in enumerate(items):
                    bullet = self.plain("• " if start is None else f"{start + place}. ")
                    room = width - len(bullet)
                    body = [line for child in item for line in self._node(child, room)]
                    lines += layout.hang(body, bullet)
                return lines

    def _spans(self, spans: markup.Spans, style: Style | None = None) -> str:
        return "".join(self._span(span, style) for span in spans)

    def _span(self, span: markup.Span, style: Style | None) -> str:
        if isinstance(span, markup.Words):
            own: Style | None = "bold" if span.bold else "italic" if span.italic else None
            return self.plain(span.text, "accent" if span.code else own or style)
        return layout.held_together(self.plain(latex_to_unicode(span.latex)))


def _spaced(paragraphs: Iterable[Sequence[str]]) -> list[str]:
    return [line for lines in paragraphs if lines for line in ("", *lines)][1:]
