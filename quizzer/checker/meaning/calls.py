"""Standard functions, defined ones, and unknown ones."""

from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.doubt import Choice, Undecided, unsupported
from quizzer.checker.meaning.heads import (
    EXPECTATIONS,
    VARIANCES,
    fitting_first,
    function_definition,
    is_an_order,
    is_function,
    is_inverse,
    is_variance,
    split_product,
)
from quizzer.checker.meaning.names import (
    Name,
    arguments_of,
    letters_in,
    name_of,
    space_of,
    stands_bare,
)
from quizzer.checker.meaning.operations import indicator
from quizzer.checker.meaning.references import match_indices, member_key
from quizzer.checker.meaning.resolver import Resolver, resolves
from quizzer.checker.meaning.scope import Definition
from quizzer.checker.meaning.standard import standard_value
from quizzer.checker.meaning.term import Symbol, Term, make
from quizzer.notation.tree import Node, parts_of
from quizzer.notation.vocabulary import PROBABILITIES
from quizzer.text import Text
lazy from quizzer.checker.meaning.chance import divergence, of_chance, spread
lazy from quizzer.checker.meaning.derivatives import slope_at

_OF_CHANCE = PROBABILITIES | EXPECTATIONS | VARIANCES
_LG_TWO = Choice(Text("lg is to base 2", "lg 以 2 为底"), Text("lg is to base 10", "lg 以 10 为底"))
_ONE_OUTPUT = Choice(
    Text("softmax(zᵢ) is entry i of softmax(z)", "softmax(zᵢ) 表示 softmax(z) 的第 i 个分量")
)
_BARE_VALUE = Choice(
    Text("a function's name alone stands for its value", "单独的函数名表示它的函数值")
)
_ARITY = {"root": (2,), "binom": (2,), "log": (1, 2), "norm": (1, 2), "Cov": (1, 2), "Corr": (2,)}


def _logarithm(resolver: Resolver, node: Node) -> Term:
    natural = t.call("log", resolver(node.args[0]))
    if len(node.args) > 1:
        return t.div(natural, t.call("log", resolver(node.args[1])))
    if node.text == "lg":
        return t.div(natural, t.call("log", t.num(2 if resolver.reading.takes(_LG_TWO) else 10)))
    if node.text == "log" and resolver.scope.log_base:
        return t.div(natural, t.call("log", resolver(resolver.scope.log_base)))
    return natural


def _acts_on_a_matrix(node: Node) -> bool:
    """Under a trace or a determinant, these may be the matrix exponential and logarithm."""
    is_exponential = node.kind == "power" and node.args[0].text == "e"
    return is_exponential or (node.kind == "call" and node.text in ("exp", "log", "ln"))


@resolves("call")
def _call(resolver: Resolver, node: Node) -> Term:
    name = node.text
    if name in ("max", "min"):
        args = node.args[0].args if node.args[0].kind in ("set", "tuple") else node.args
        if any(arg.kind == "dots" for arg in args):
            args = (Node("tuple", args, "()"),)
        return t.call(name, *map(resolver, args))
    if name == "diag" and len(node.args) > 1:
        return t.call(name, resolver(Node("tuple", node.args, "()")))
    if name == "cos" and node.args[0].kind == "tuple" and len(node.args[0].args) == 2:
        ends = tuple(map(resolver, node.args[0].args))
        return t.div(make("inner", ends), t.mul(*(make("norm", (each,)) for each in ends)))
    if len(node.args) not in _ARITY.get(name, (1,)):
        raise unsupported(f"{name} of these arguments", f"{name} 的这组参数")
    match name:
        case "log" | "ln" | "lg":
            return _logarithm(resolver, node)
        case "Var" | "Cov" | "Corr":
            return spread(resolver, name, node.args)
        case "indicator":
            return indicator(resolver, node.args[0])
        case "norm" | "transpose":
            return resolver(Node(name, node.args))
        case "tr" | "det" if _acts_on_a_matrix(node.args[0]):
            resolver.doubt(
                "exp and log act on each entry of a matrix here", "此处 exp 和 log 按元素作用于矩阵"
            )
        case "softmax" if node.args[0].kind == "sub" and resolver.reading.takes(_ONE_OUTPUT):
            scores, *indices = node.args[0].args
            return resolver(Node("sub", (node.rebuild((scores,)), *indices)))
        case "inv":
            return t.power(resolver(node.args[0]), t.MINUS_ONE)
        case "cbrt":
            return t.call("root", resolver(node.args[0]), t.num(3))
        case "factorial" if pair := split_product(resolver, node):
            return t.mul(*map(resolver, pair))
    return t.call(name, *map(resolver, node.args))


def _inverse_value(resolver: Resolver, function: Node, argument: Node) -> Term:
    if argument.kind == "apply" and argument.args[0] == function and len(argument.args) == 2:
        return resolver(argument.args[1])
    value = resolver(argument)
    if function.text == "sigma" and not resolver.definitions("sigma"):
        return t.call("log", t.div(value, t.minus(t.ONE, value)))
    raise Undecided(
        "the checker cannot evaluate the inverse of a function", "检查器无法计算反函数",
        Text("Apply the function to both sides instead.", "请改为对两边同时作用该函数。"),
    )  # fmt: skip


def _is_density(resolver: Resolver) -> bool:
    """Whether f is also written with a bar, as in `f(x|y)`."""
    return any(
        part.args[0].text == "f" and part.args[1].text == "|"
        for part in parts_of("apply", *resolver.written)
    )


def is_policy(node: Node) -> bool:
    """`π(a|s)` or `π_θ(a)`: the probability of an action."""
    head = node.args[0]
    if head.kind == "sub":
        return head.args[0].text == "pi" and space_of(head.args[1].text) == "theta"
    return head.text == "pi" and node.args[1].kind == "given" and node.args[1].text == "|"


def value_of_bare(resolver: Resolver, node: Node, indices: tuple[Node, ...] = ()) -> Term | None:
    """The σ of `σ'(z) = σ(1 - σ)` is σ(z): the step calls it at that one point only.

    Likewise `σ_i` is `σ(z_i)`.
    """
    space = space_of(node.text)
    if resolver.expanding or space in resolver.bindings:
        return None
    points = {
        tuple(each.args[0] if each.kind == "neg" else each for each in arguments_of(call))
        for call in parts_of("apply", *resolver.context())
        if (name := name_of(call.args[0]))
        and name.text.rstrip("'") == node.text
        and not name.indices
        and (not indices or (call.args[1].kind == "sub" and call.args[1].args[1:] == indices))
        and space not in letters_in(*call.args[1:])
        and is_function(resolver, call)
    }
    if len(points) != 1:
        return None
    [point] = points
    # Outside a derivative, the f of `f(x + 1) - f` is f at some other point.
    is_evident = any(
        parts_of(kind, *resolver.written) for kind in ("derivative", "gradient", "prime")
    ) or (all(map(name_of, point)) and space not in resolver.scope.definitions)
    if not (is_evident and resolver.reading.takes(_BARE_VALUE)):
        return None
    return function_value(resolver, Name(node.text), tuple(map(resolver, point)))


def apply_definition(
    resolver: Resolver, definition: Definition, name: Name, arguments: tuple[Term, ...]
) -> Term | None:
    indices = tuple(map(resolver, name.indices))
    terms = match_indices(resolver, definition, name, indices)
    if terms is None:
        return None
    indexed = []
    for parameter, argument in zip(definition.parameters or (), arguments, strict=False):
        squared = parameter.kind == "power"
        own = name_of(parameter.args[0] if squared else parameter, resolver)
        if own is None or (own.indices and not squared):
            if not _rebind(resolver, parameter, argument, terms):
                if own is None or any(each.kind != "number" for each in own.indices):
                    return None
                terms[member_key(own.space, tuple(map(resolver, own.indices)))] = argument
            elif own and all(each.kind == "number" for each in own.indices):
                terms[member_key(own.space, tuple(map(resolver, own.indices)))] = argument
        elif squared:
            unchanged = argument.op == "pow" and argument.args[1] is t.TWO
            terms[own.space] = argument.args[0] if unchanged else t.call("sqrt", argument)
        else:
            terms[own.space] = argument
            if not stands_bare(resolver, own, (definition.body,)):
                indexed.append(own.space)
    body = resolver.expand(definition, terms, tuple(indexed))
    return resolver.mark(body, name.space, indices + arguments)


def _rebind(resolver: Resolver, parameter: Node, argument: Term, terms: dict[str, Term]) -> bool:
    """A parameter such as `x_i` or `0` takes only another member of its family, or itself."""
    own, inside = name_of(parameter, resolver), t.core(argument)
    if (
        own
        and inside.op == "var"
        and inside.data.space == own.space
        and len(inside.args) == len(own.indices)
    ):
        pairs = zip(own.indices, inside.args, strict=True)
        terms.update(
            {space_of(index.text): value for index, value in pairs if index.kind == "symbol"}
        )
    with resolver.binding(terms):
        return t.core(resolver(parameter)) is inside


def function_value(resolver: Resolver, name: Name, arguments: tuple[Term, ...]) -> Term:
    for definition in fitting_first(resolver, name, len(arguments)):
        if definition.parameters is None:
            # `L = …` and then `L(w)`.
            value = resolver.expand(
                definition,
                match_indices(resolver, definition, name, tuple(map(resolver, name.indices))) or {},
            )
            if all(
                t.core(argument).op == "var" and argument.symbols <= value.symbols
                for argument in arguments
            ):
                return value
            break
        if len(definition.parameters) >= len(arguments) and (
            found := apply_definition(resolver, definition, name, arguments)
        ):
            return found
    if name.text.endswith("'") and len(arguments) == 1:
        return slope_at(resolver, Name(name.text[:-1], name.indices), arguments[0])
    if found := standard_value(resolver, name, arguments):
        return found
    indices = tuple(map(resolver, name.indices))
    # The θ of `h_θ(x)` is one more argument.
    label = name.text.partition("_")[2]
    if space_of(label) in ("theta", "w", "phi", "beta"):
        arguments = (*arguments, resolver(Node("symbol", (), label)))
    symbol = Symbol(name.text, f"{name.space}()", len(indices), len(arguments))
    return resolver.mark(make("var", indices + arguments, symbol), name.space, indices + arguments)


@resolves("apply")
def _apply(resolver: Resolver, node: Node) -> Term:
    head = node.args[0]

    if not is_function(resolver, node):
        return t.mul(resolver(head), resolver(node.args[1]))
    if head.kind == "power" and is_inverse(resolver, node):
        return _inverse_value(resolver, head.args[0], node.args[1])
    if head.kind == "power":
        return t.power(
            resolver(node.rebuild((head.args[0], *node.args[1:]))), resolver(head.args[1])
        )
    name, arguments = name_of(head, resolver), arguments_of(node)
    stem = head.args[0].text if head.kind == "sub" else head.text
    defined = name is not None and function_definition(resolver, name, len(arguments))
    if not defined and stem == "f" and _is_density(resolver):
        stem = "p"
    if not defined and is_variance(node):
        stem = "var"
    by_chance = stem in _OF_CHANCE or is_policy(node)
    if by_chance and not defined and (found := of_chance(resolver, stem, node)):
        return found
    if len(arguments) == 1 and arguments[0].kind == "chain":
        if name and name.space in ("I", "I.bb", "1", "1.bb", "delta", "chi"):
            return indicator(resolver, arguments[0])
        raise unsupported("a relation inside these brackets", "括号内的关系式")
    if name is None:
        raise unsupported("this call", "这个函数调用")
    if is_an_order(resolver, name, node):
        raise Undecided(
            "an order of growth has no value", "量级记号没有确定的值",
            Text("State the exact count, or a bound with its constant.", "请写出确切的次数，或带常数的界。"),
        )  # fmt: skip
    if not defined and (name.space == "KL" or "KL" in letters_in(head)):
        return divergence(resolver, node.args[1])

    return function_value(resolver, name, tuple(map(resolver, arguments)))
