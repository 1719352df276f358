"""Derivatives, gradients and integrals, where a `d` may be a differential or just a letter."""

from itertools import islice

from quizzer.notation.functions import limits
from quizzer.notation.tokens import Token, closer, level
from quizzer.notation.tree import NOTHING, Node, letter, unsubscripted, walk
from quizzer.notation.vocabulary import DENSITIES
lazy from quizzer.notation.parser import Parser

_LOOK_AHEAD = 60
_OBJECTIVES = frozenset({"L", "J", "E", "F", "f", "g", "h", "l", "ell"})
_MAX_ORDER = 6


def _is_differential(tokens: list[Token], at: int) -> bool:
    token = tokens[at]
    if token.kind == "∂":
        return True
    if token.text != "d" or at + 1 >= len(tokens):
        return False
    after = tokens[at + 1]
    if after.kind == "(":
        return not any(inner.kind == "," for _, inner in level(tokens, at + 2))
    return after.kind in ("name", "accent", "{", "fn")


def _order(tokens: list[Token]) -> tuple[int, list[Token]]:
    """The order written on the `d` that the tokens start with, and what follows it."""
    if len(tokens) > 2 and tokens[1].kind == "^":
        end = closer(tokens, 2) + 1
        digits = "".join(token.text for token in tokens[2:end] if token.kind not in "{}")
        return (int(digits) if digits in map(str, range(_MAX_ORDER + 1)) else 0), tokens[end:]
    return 1, tokens[1:]


def _repeated(variables: list[Node], order: int) -> list[Node]:
    """`dx^2` under `d^2` is x twice, but `dσ^2` under `d` is the one variable σ²."""
    if len(variables) == order:
        return variables
    spread = []
    for variable in variables:
        times = variable.args[1].text if variable.kind == "power" else ""
        spread += (
            [variable.args[0]] * int(times) if times in ("2", "3", "4", "5", "6") else [variable]
        )
    return spread


def _unbraced(tokens: list[Token]) -> list[Token]:
    r"""`{\rm d}x` and `{\partial L}` with their braces dropped."""
    for _ in range(3):
        if len(tokens) > 2 and tokens[0].kind == "{" and (tokens[1].text in ("d", "∂", "{")):
            end = closer(tokens, 0)
            tokens = tokens[1:end] + tokens[end + 1 :]
    return tokens


def stacked_derivative(parser: Parser) -> Node | None:
    tokens, at = parser.tokens, parser.at
    if not any(token.text in ("d", "∂") for token in tokens[at + 1 : at + 4]):
        return None
    middle = closer(tokens, at + 1) + 1
    if middle >= len(tokens):
        return None
    end = closer(tokens, middle) + 1
    top, bottom = _unbraced(tokens[at + 1 : middle]), _unbraced(tokens[middle:end])
    if not top or top[0].text not in ("d", "∂") or not bottom or not _is_differential(bottom, 0):
        return None
    order, operand = _order(top)
    if not order or (operand and operand[0].kind in ("_", "+", "*", "/")):
        return None
    cuts = [
        i
        for i, token in level(bottom)
        if token.text == bottom[0].text and _is_differential(bottom, i)
    ]
    variables = [
        parser.within(bottom[a + 1 : b])
        for a, b in zip(cuts, [*cuts[1:], len(bottom)], strict=True)
    ]
    start = parser.token.start
    body = parser.within(operand) if operand else None
    parser.jump(end)
    args = (body or _operand(parser), *_repeated(variables, order))
    return parser.node("derivative", args, start, top[0].text)


def _is_called_in(operand: list[Token], tokens: list[Token], at: int) -> bool:
    """In `∂L(y, F(x))/∂F(x)` the last bracket belongs to the variable."""
    if tokens[at + 1].kind != "(" or tokens[at + 1].start > tokens[at].end:
        return False
    call = [token.text for token in tokens[at : closer(tokens, at + 1) + 1]]
    texts = [token.text for token in operand]
    is_lone = len(call) < 7 and not {"+", "-"} & set(call)
    return bool(operand) and (
        is_lone or any(texts[start : start + len(call)] == call for start in range(len(texts)))
    )


def slashed_derivative(parser: Parser) -> Node:
    """`dL/dw` and `d/dw L`; failing that, the letter d."""
    tokens, token = parser.tokens, parser.token
    if token.kind == "∂" and parser.peek().kind == "_":
        parser.advance()
        variable, _ = limits(parser)
        return parser.node("derivative", (_operand(parser), variable), token.start, "∂")
    slash = 0
    for index, ahead in islice(parser.ahead(1), _LOOK_AHEAD):
        if ahead.kind == "-" and tokens[index - 1].kind == "^":
            continue
        if ahead.kind in ("/", "+", "-", "*", "rel", ",", "eof") or ahead.text == token.text:
            slash = index if ahead.kind == "/" else 0
            break
    bracketed = bool(slash) and tokens[slash + 1].kind == "("
    order, operand = _order(tokens[parser.at : slash]) if slash else (0, [])
    if (
        not order
        or not _is_differential(tokens, slash + 1 + bracketed)
        or (operand and operand[0].kind == "_")
    ):
        if token.kind == "∂":
            raise parser.unexpected()
        return parser.node("symbol", (), parser.advance().start, "d")
    body = parser.within(operand) if operand else None
    parser.jump(slash + 1 + bracketed)
    variables: list[Node] = []
    while len(_repeated(variables, order)) < order and _is_differential(tokens, parser.at):
        parser.advance()
        variables.append(parser.factor(calls=_is_called_in(operand, tokens, parser.at)))
    if bracketed:
        parser.close(tokens[slash + 1])
    if body is None and parser.token.kind == ")" and tokens[slash - 2].kind == "(":
        # `(d/dx) f`: the operand comes after the bracket, which is then closed here.
        closing = tokens.pop(parser.at)
        parser.jump(parser.at)
        body = _operand(parser)
        tokens.insert(parser.at, Token(")", ")", closing.start, parser.peek(-1).end))
        parser.jump(parser.at)
    args = (body or _operand(parser), *_repeated(variables, order))
    return parser.node("derivative", args, token.start, token.text)


def _operand(parser: Parser) -> Node:
    """What `d/dx` acts on: the product that follows, but not past a dot after its function."""
    node = parser.signed(parser.product)
    if parser.token.kind == "*" and not any(part.kind == "symbol" for part in walk(node)):
        sign = parser.advance().text
        return parser.node("mul", (node, parser.signed(parser.term)), node.start, sign)
    return node


def _is_a_density(node: Node) -> bool:
    head = node.args[0] if node.kind == "apply" else NOTHING
    return unsubscripted(head).text in DENSITIES


def _score(parser: Parser, body: Node, variable: Node, start: int) -> Node | None:
    """In `∇ log p(x)^T`, `∇ log p ∇ log q` and `∇p(x)/p(x)` the ∇ stops at the first density."""
    first, *rest = body.args if body.kind == "mul" else (body,)
    if id(body) in parser.bracketed:
        return None
    if first.kind == "div" and first.args[0] == first.args[1] and _is_a_density(first.args[0]):
        slope = Node("gradient", (first.args[0], variable), "", start, first.args[0].end)
        return parser.joined([Node("div", (slope, first.args[1]), "", start, first.end), *rest])
    if first.kind != "call" or first.text not in ("log", "ln"):
        return None
    argument = first.args[0]
    density, *more = (
        argument.args if argument.text == "?" and argument.kind == "mul" else [argument]
    )
    is_turned = density.kind == "transpose" and _is_a_density(density.args[0])
    if is_turned and id(argument) not in parser.bracketed:
        logarithm = Node("call", density.args, first.text, first.start, density.args[0].end)
        slope = Node("gradient", (logarithm, variable), "", start, logarithm.end)
        return parser.joined([Node("transpose", (slope,), "", start, density.end), *more, *rest])
    if rest and "gradient" in (rest[0].kind, *(each.kind for each in rest[0].args[:1])):
        return parser.joined([Node("gradient", (first, variable), "", start, first.end), *rest])
    return None


def gradient(parser: Parser) -> Node:
    sign = parser.advance()
    start = sign.start
    if sign.end - start == len("grad") and parser.token.kind in (
        "eof",
        "+",
        "-",
        "*",
        "/",
        ")",
        "rel",
    ):
        return parser.node("symbol", (), start, "grad")
    variable, above = limits(parser)
    if above is not NOTHING and above.text not in ("2", "T"):
        raise parser.unexpected()
    if above.text == "T":
        turned = Node("gradient", (_operand(parser), variable), "", start, parser.peek(-1).end)
        return parser.node("transpose", (turned,), start)
    if variable.kind == "mul" and variable.args[0] == variable.args[-1]:
        variable = variable.args[0]
    kind = "gradient" if above is NOTHING else "hessian"
    name = parser.token
    named = name.kind == "name" and (
        variable is NOTHING or (letter(name.text) in _OBJECTIVES and name.text != variable.text)
    )
    if not named:
        body = _operand(parser)
        score = _score(parser, body, variable, start) if kind == "gradient" else None
        return score or parser.node(kind, (body, variable), start)
    # `∇f(x)^T d` is the transposed gradient times d.
    body = parser.factor()
    if body.kind == "transpose":
        inner = Node(kind, (body.args[0], variable), "", start, body.args[0].end)
        return parser.node("transpose", (inner,), start)
    if body.kind == "power" and kind == "hessian":
        inner = Node(kind, (body.args[0], variable), "", start, body.args[0].end)
        return parser.node("power", (inner, body.args[1]), start)
    return parser.node(kind, (body, variable), start)


def integral(parser: Parser) -> Node:
    start = parser.advance().start
    below, above = limits(parser)
    tokens = parser.tokens
    nested = 0
    for index, token in parser.ahead():
        if token.kind in ("rel", ",", "eof"):
            break
        nested += token.kind == "∫"
        if (
            token.kind == "{"
            and tokens[index + 1].text == "d"
            and tokens[index - 1].kind not in ("frac", "^", "_")
            and tokens[index + 2].kind == "}"
        ):
            tokens[index + 2].kind = tokens[index].kind = "gap"
            tokens[:] = [other for other in tokens if other.kind != "gap"]
            parser.jump(parser.at)
            token = tokens[index]
        if (
            token.text == "d"
            and _is_differential(tokens, index)
            and tokens[index - 1].kind not in ("^", "_", "/")
        ):
            if nested:
                nested -= 1
                continue
            body = parser.within(tokens[parser.at : index]) if index > parser.at else None
            parser.jump(index + 1)
            variable = parser.factor(calls=False)
            if body is None and parser.accept("/"):
                body = parser.node(
                    "div", (Node("number", (), "1"), parser.factor()), variable.start
                )
            elif body is None:
                body = (
                    parser.term()
                    if parser.starts_factor()
                    else Node("number", (), "1", start, start)
                )
            return parser.node("integral", (body, variable, below, above), start)
    variable = _differential_on_top(parser)
    return parser.node("integral", (parser.signed(parser.term), variable, below, above), start)


def _differential_on_top(parser: Parser) -> Node:
    r"""Takes the `dx` out of `\frac{dx}{x}`."""
    tokens = parser.tokens
    if parser.token.kind != "frac":
        return NOTHING
    end = closer(tokens, parser.at + 1)
    if end >= len(tokens) or tokens[end - 2].text != "d" or tokens[end - 1].kind != "name":
        return NOTHING
    name = tokens[end - 1]
    tokens[end - 2 : end] = [Token("num", "1", name.start, name.end)] * (end - 2 == parser.at + 2)
    return Node("symbol", (), name.text, name.start, name.end)
