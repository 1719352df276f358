"""The LaTeX commands that are no sign of their own: fonts, text, sizes and annotations."""

import re
from itertools import pairwise

from quizzer.notation import vocabulary as known
from quizzer.notation.scanner import Piece, peek_closer, spelt, take_argument, take_option
from quizzer.notation.tokens import TAKES_ARGUMENT, Token
from quizzer.notation.vocabulary import SIGNS
from quizzer.notation.words import text_is_a_name
lazy from quizzer.notation.lexer import Lexer

_OVER_A_RELATION = {
    "def": r"def|Delta|triangle|定义",
    "set": r"^!$|set|令",
    "iid": r"i\W*i\W*d",
}
_EXTENSIBLE = {r"\xlongequal": "=", r"\xRightarrow": "⇒", r"\xrightarrow": "→"}


def read_command(lexer: Lexer, piece: Piece, rest: list[Piece], font: str) -> None:
    text = piece[0]
    first = len(lexer.tokens)
    if text in known.SILENT or text in known.SPACES:
        return
    if (text in known.FONTS or text in known.DROP_ARGUMENT) and rest and rest[-1][0] == "*":
        rest.pop()
    if text in known.SIZES:
        _sized(lexer, piece, rest)
    elif text in known.FONTS:
        inner = known.FONTS[text]
        inside = _argument(rest)
        inner = font if font and inner == "upright" else inner
        _enclosed(lexer, inside, inner, piece, rest)
    elif text in known.TEXT_COMMANDS:
        _text(lexer, piece, rest)
    elif text in known.DROP_ARGUMENT:
        take_argument(rest)
    elif text in known.KEEP_ARGUMENT:
        inside = _argument(rest)
        if text == r"\substack":
            inside = [(",", *part[1:]) if part[0] == "\\\\" else part for part in inside]
        if "brac" in text and rest and rest[-1][0] in ("_", "^"):
            rest.pop()
            _argument(rest)
        _enclosed(lexer, inside, font, piece, rest, group="brac" in text)
        if [token.kind for token in lexer.tokens[first:]] == ["rel"]:
            _scripts_of_a_relation(lexer, piece, rest)
    elif text in (r"\overset", r"\stackrel", r"\underset"):
        over = _argument(rest)
        lexer.read(_argument(rest), font)
        _annotate(lexer, first, over, "_" if text == r"\underset" else "^", piece)
    elif text in _EXTENSIBLE:
        take_option(rest)
        lexer.add("rel", _EXTENSIBLE[text], piece)
        _annotate(lexer, first, take_argument(rest), "^", piece)
    elif text in (r"\begin", r"\end"):
        end = (peek_closer(rest) or piece)[2]
        name = spelt(take_argument(rest)).rstrip("*")
        if text == r"\begin" and name in (
            "array",
            "alignat",
            "alignedat",
            "subarray",
            "IEEEeqnarray",
        ):
            take_option(rest)
            take_argument(rest)
        lexer.add(text[1:], name, (text, piece[1], end))
    elif text == r"\not" and rest and rest[-1][0] in ("=", r"\in"):
        lexer.add("rel", "≠" if rest.pop()[0] == "=" else "∉", piece)
    elif text in (r"\iint", r"\iiint"):
        lexer.read([("∫", *piece[1:])] * text.count("i"), "")
    else:
        lexer.add({r"\over": "over", r"\choose": "atop"}.get(text, "bad"), text, piece)


def _scripts_of_a_relation(lexer: Lexer, command: Piece, rest: list[Piece]) -> None:
    r"""The `\limits_{iid}` after `\mathop{=}` is an annotation."""
    while rest and rest[-1][0] in (r"\limits", "_", "^"):
        if (script := rest.pop()[0]) != r"\limits":
            _annotate(lexer, len(lexer.tokens) - 1, _argument(rest), script, command)


def _argument(rest: list[Piece]) -> list[Piece]:
    r"""One argument, where `\boldsymbol\hat x` or `\mathbf\mathrm{x}` has no braces."""
    inside = take_argument(rest) if not rest or rest[-1][0] == "{" else None
    if inside is None:
        inside = take_argument(rest)
        text = inside[0][0]
        if (
            text in known.FONTS
            or text in known.TEXT_COMMANDS
            or SIGNS.get(text, "-")[0] == "accent"
        ):
            inside += [("{", *inside[0][1:]), *take_argument(rest), ("}", *inside[0][1:])]
    return inside


def _enclosed(
    lexer: Lexer,
    inside: list[Piece],
    font: str,
    command: Piece,
    rest: list[Piece],
    group: bool = False,
) -> None:
    """Reads a command's argument, and lets its span cover the command and the braces."""
    tokens = lexer.tokens
    first = len(tokens)
    argument = bool(tokens) and tokens[-1].kind in TAKES_ARGUMENT - {"}", "fn"}
    lexer.read(inside, font)
    if len(tokens) == first:
        return
    closed = inside[-1][2] < lexer.end
    end = inside[-1][2] + (
        closed and inside[0][1] > command[2] and (not rest or rest[-1][1] > inside[-1][2])
    )
    if (
        len(tokens) > first + 1
        and (argument or group)
        and not any(t.kind == "rel" for t in tokens[first:] if group)
    ):
        tokens.insert(first, Token("{", "{", command[1], command[2], "layout"))
        lexer.add("}", "}", ("}", end, end))
    tokens[first].start = min(command[1], tokens[first].start)
    tokens[-1].end = max(end, tokens[-1].end)


def _sized(lexer: Lexer, piece: Piece, rest: list[Piece]) -> None:
    if not rest:
        return
    text, _, end = rest.pop()
    side = {"left": "open", "right": "close"}.get(piece[0][1:]) or {
        "l": "open",
        "r": "close",
    }.get(piece[0][-1], "")
    text = {"<": "⟨", ">": "⟩", "{": r"\{", "}": r"\}"}.get(text, text)
    if text in SIGNS and text != ".":
        lexer.add(*SIGNS[text], (text, piece[1], end), side)
    elif text[0] == "." and text[1:]:
        rest.append((text[1:], end - len(text) + 1, end))


def _text(lexer: Lexer, command: Piece, rest: list[Piece]) -> None:
    end = (peek_closer(rest) or command)[2]
    inside = [part for part in take_argument(rest) if part[0] not in known.SPACES]
    words = spelt(inside).replace("\\_", "_").replace("~", " ").strip()
    piece = (words, command[1], end)
    terms = re.split(r" ?[+|/*=] ?| - ", words)
    if not words:
        return
    if words in SIGNS or words.rstrip(".") == "const":
        font = "bold" if command[0] == r"\textbf" and len(words) == 1 else "upright"
        lexer.styled((words.rstrip(".") or ".", *piece[1:]), [], font) if words[
            0
        ].isalpha() else lexer.add(*SIGNS[words], piece)
    elif words.replace(" ", "") in ("argmax", "argmin"):
        lexer.add("big", words.replace(" ", ""), piece)
    elif words.replace(".", "", 1).isdigit():
        lexer.read(inside, "")
    elif all(map(text_is_a_name, terms)):
        signs = ["", *re.findall(r"[+|/*=]|(?<= )-(?= )", words)]
        for sign, term in zip(signs, terms, strict=False):
            if sign:
                lexer.add(*SIGNS[sign], piece)
            lexer.add("name", term, piece, "upright")
    elif any(part[0] == "$" for part in inside):
        cuts = [-1, *(i for i, part in enumerate(inside) if part[0] == "$"), len(inside)]
        for count, (a, b) in enumerate(pairwise(cuts)):
            if count % 2:
                lexer.read(inside[a + 1 : b], "")
            elif b > a + 1:
                lexer.add(
                    "words", spelt(inside[a + 1 : b]), ("", inside[a + 1][1], inside[b - 1][2])
                )
    else:
        lexer.add("words", words, piece)


def _annotate(lexer: Lexer, first: int, over: list[Piece], script: str, command: Piece) -> None:
    r"""`\underset{k}{\max}` is `\max_k`; anywhere else the annotation is passed over."""
    tokens = lexer.tokens
    if len(tokens) == first:
        return
    tokens[first].start = command[1]
    kinds = {token.kind for token in tokens[first:]}
    if kinds == {"rel"}:
        notes = [
            note
            for note, cue in _OVER_A_RELATION.items()
            if re.search(cue, spelt(over)) and "ref" not in spelt(over)
        ]
        tokens[-1].note = notes[0] if notes else ""
    elif over and (
        ("big" in kinds and len(tokens) - first < 8 and tokens[-1].kind in ("big", "}"))
        or tokens[-1].text == "E.bb"
    ):
        lexer.read([(script, *command[1:]), ("{", *command[1:]), *over, ("}", *over[-1][1:])], "")
