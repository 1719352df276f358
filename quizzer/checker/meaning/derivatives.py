"""Derivatives, gradients and Hessians."""

from collections.abc import Callable
from itertools import product

from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.calls import function_value
from quizzer.checker.meaning.doubt import Undecided, unsupported
from quizzer.checker.meaning.heads import function_definition
from quizzer.checker.meaning.names import Name, arguments_of, letters_in, name_of
from quizzer.checker.meaning.references import member_key
from quizzer.checker.meaning.resolver import AFRESH, STILL_FREE, Resolver, resolves
from quizzer.checker.meaning.term import Term, make
from quizzer.notation.tree import NOTHING, Node, number, substitute, symbol, walk
from quizzer.text import Text

_NAME_VARIABLE = Text("Name the variable, as in ∇_w L.", "请写明变量，如 ∇_w L。")


def _by(resolver: Resolver, body: Callable[[], Term], target: Node) -> Term:
    if target.kind == "transpose":
        return make("derivative", _by(resolver, body, target.args[0]).args, "T")
    name = name_of(target.args[0] if target.kind == "apply" else target, resolver)
    if (
        target.kind == "power"
        and target.args[1] == number(-1)
        and (own := name_of(target.args[0]))
        and not own.indices
    ):
        variable = make("vary", (resolver(target),), (resolver.fresh(), "", 0))
        with resolver.binding({own.space: t.power(variable, t.MINUS_ONE)}):
            return make("derivative", (body(), variable))
    if name is None and (inner := _only_name(resolver, target)):
        # By σ² or by log σ: the chain rule.
        return t.div(_by(resolver, body, inner), _by(resolver, lambda: resolver(target), inner))
    with resolver.varying([name.space] if name else []) as varier:
        if name is None:
            resolver.varied_nodes[target] = varier
            resolver.doubt("it differentiates by an expression", "它对一个表达式求导")
        try:
            variable, value = resolver(target), body()
        finally:
            resolver.varied_nodes.pop(target, None)
    if variable.op != "vary":
        raise unsupported("a derivative by this", "对它的导数")
    if not any(part.op == "vary" and part.data[0] == varier for part in t.walk(value)):
        if t.core(value).op == "var":
            label = t.core(value).data.name
            raise Undecided(
                f"{label} is differentiated, but never defined",
                f"对 {label} 求导，但它没有定义",
                Text("Define what is differentiated.", "请先定义被求导的量。"),
            )
        if name and any(name.space in (f"{s.space}.hat", f"{s.space}.star") for s in value.symbols):
            # By an estimate such as p̂, where p is meant.
            raise unsupported("a derivative by this", "对它的导数")
        if resolver.reading.flipped & {STILL_FREE, AFRESH}:
            # Setting a definition aside must not make a derivative vanish.
            raise unsupported("a derivative by this", "对它的导数")
        if value.symbols:
            resolver.doubt(
                "the variable does not occur in what is differentiated", "被求导的式子中没有该变量"
            )
    return make("derivative", (value, variable))


def _only_name(resolver: Resolver, target: Node) -> Node | None:
    if target.kind in ("power", "call") and not letters_in(*target.args[1:]):
        inner = target.args[0]
        return inner if name_of(inner, resolver) else _only_name(resolver, inner)
    return None


def differentiate(resolver: Resolver, body: Node, targets: tuple[Node, ...]) -> Term:
    if not targets:
        return resolver(body)
    for part in walk(body):
        # In `d/dw f(w) |_{w=0}` the bar closes the derivative, not f.
        point = part.args[1] if part.kind == "at" and part.end == body.end else NOTHING
        if point.kind == "chain" and point.args[0] in targets:
            slope = Node("derivative", (substitute(body, {part: part.args[0]}), *targets))
            return resolver(part.rebuild((slope, *part.args[1:])))
    if moved := _at_argument(resolver, body, targets):
        return moved
    *inner, last = targets
    return _by(resolver, lambda: differentiate(resolver, body, tuple(inner)), last)


def _at_argument(resolver: Resolver, body: Node, targets: tuple[Node, ...]) -> Term | None:
    """`dL(ŵ)/dw` is the derivative of L at ŵ."""
    name = name_of(body.args[0], resolver) if body.kind == "apply" else None
    arguments = arguments_of(body)
    definition = name and function_definition(resolver, name, len(arguments))
    if not definition or letters_in(targets[0]) & letters_in(*arguments):
        return None
    for place, parameter in enumerate((definition.parameters or ())[: len(arguments)]):
        if parameter == targets[0]:
            argument = arguments[place]
            if parameter.kind == argument.kind == "power":
                parameter, argument = parameter.args[0], argument.args[0]
            if (own := name_of(parameter)) is None or own.indices:
                return None
            plain = (body.args[0], *arguments[:place], targets[0], *arguments[place + 1 :])
            with resolver.binding({own.space: resolver(argument)}):
                return differentiate(resolver, body.rebuild(plain), targets)
    return None


@resolves("derivative")
def _derivative(resolver: Resolver, node: Node) -> Term:
    return differentiate(resolver, node.args[0], node.args[1:])


def _implied_variable(resolver: Resolver, body: Node) -> Node:
    """The variable of a bare ∇: the function's parameter, or the one likely candidate."""
    name = name_of(body.args[0] if body.kind == "apply" else body, resolver)
    definition = name and function_definition(resolver, name, 1)
    if definition and definition.parameters:
        if len(definition.parameters) > 1:
            resolver.doubt("∇ names no variable", "∇ 没有写明变量")
        return definition.parameters[0]
    if body.kind == "apply" and name_of(body.args[1], resolver):
        return body.args[1]
    texts = sorted(each.name for each in resolver(body).symbols if not each.indices)
    for space in ("theta", "w", "beta", "a", "x"):
        for text in texts:
            if Name(text).space == space:
                return symbol(text)
    raise Undecided("∇ names no variable", "∇ 没有写明变量", _NAME_VARIABLE)


def _by_all_parameters(resolver: Resolver, body: Node, count: int) -> Term | None:
    """A bare ∇ of `f(x, y)` or `f(x_1, x_2)` lists the partial derivatives, at the arguments."""
    head = body.args[0] if body.kind == "apply" else body
    name = name_of(head, resolver)
    definition = name and function_definition(resolver, name, 2)
    parameters = definition and definition.parameters
    if not parameters or not all(
        each.text in ("x", "y", "z") or (each.kind == "sub" and each.args[1].kind == "number")
        for each in parameters
    ):
        return None
    point = {}
    for parameter, argument in zip(
        parameters, arguments_of(body) if body is not head else (), strict=False
    ):
        own = name_of(parameter) or Name("")
        indices = tuple(map(resolver, own.indices))
        point[member_key(own.space, indices) if indices else own.space] = resolver(argument)
    call = Node("apply", (head, *parameters), "(")
    with resolver.binding(point):
        slopes = [differentiate(resolver, call, each) for each in product(parameters, repeat=count)]
    return make("matrix", tuple(slopes), len(parameters) ** (count - 1))


@resolves("gradient", "hessian")
def _gradient(resolver: Resolver, node: Node) -> Term:
    body, target = node.args
    count = 1 if node.kind == "gradient" else 2
    if target == NOTHING and (found := _by_all_parameters(resolver, body, count)):
        return found
    if body.kind == "transpose" and body.args[0].kind == "gradient":
        # `∇_w ∇_w^T f` is the Hessian.
        body = body.args[0]
    if target == NOTHING:
        target = _implied_variable(resolver, body)
        own = name_of(target)
        if body.kind == "apply" and own and not own.indices and arguments_of(body)[0] != target:
            first, *rest = arguments_of(body)
            with resolver.binding({own.space: resolver(first)}):
                plain = body.rebuild((body.args[0], target, *rest))
                return differentiate(resolver, plain, (target,) * count)
    return differentiate(resolver, body, (target,) * count)


def slope_at(resolver: Resolver, name: Name, argument: Term) -> Term:
    """`f'(a)`. Of a vector it is taken entry by entry."""
    variable = make("vary", (argument,), (resolver.fresh(), "", 0))
    return make("derivative", (function_value(resolver, name, (variable,)), variable), "'")


def primed(resolver: Resolver, node: Node) -> Term | None:
    """The prime on a bracket or on a defined function. Any other makes a new name."""
    inner = node.args[0]
    name = name_of(inner, resolver)
    if name is not None:
        plain = Name(name.text.rstrip("'"), name.indices)
        if resolver.definitions(name.space + "'"):
            return None
        if definition := function_definition(resolver, plain, 1):
            return differentiate(resolver, inner, (definition.parameters or ())[:1])
        transposed = any(
            part.kind == "mul" and node in part.args[:-1]
            for written in resolver.written
            for part in walk(written)
        )
        if transposed and resolver.reading.rather("a prime transposes", "撇号表示转置"):
            return make("T", (resolver(inner),))
        return None
    value = resolver(inner)
    texts = sorted(each.name for each in value.symbols if not each.indices + each.arguments)
    likely = texts if len(texts) == 1 else [text for text in texts if text in ("x", "z", "t")]
    if not likely or resolver.reading.rather("a prime transposes", "撇号表示转置"):
        return make("T", (value,))
    return differentiate(resolver, inner, (symbol(likely[0]),))


@resolves("at")
def _at(resolver: Resolver, node: Node) -> Term:
    body, low, high = node.args

    def value_at(point: Node, variable: Node | None) -> Term:
        if point.kind == "chain" and point.args[1].text == "=":
            variable, point = point.args[0], point.args[2]
        name = variable and name_of(variable)
        if not name or name.indices:
            raise unsupported("a value at this point", "在该点的取值")
        place = resolver(point)
        if "const" in place.ops and t.INFINITY in t.walk(place):
            label = f"{name.space}@{resolver.fresh()}"
            with resolver.binding({name.space: make("bound", (), label)}):
                return make("limit", (resolver(body), place), (label, ""))
        with resolver.binding({name.space: place}):
            return resolver(body)

    if high == NOTHING:
        return value_at(low, None)
    variable = low.args[0] if low.kind == "chain" else _integration_variable(resolver, body)
    return t.minus(value_at(high, variable), value_at(low, variable))


def _integration_variable(resolver: Resolver, body: Node) -> Node | None:
    letters = letters_in(body) - {"e", "pi"}
    written = (part for node in resolver.written for part in walk(node))
    used = [part.args[1].text for part in written if part.kind == "integral"]
    likely = [text for text in (*used, "x", "t", "u", "theta") if text in letters]
    return symbol(next(iter(likely or letters))) if likely or len(letters) == 1 else None
