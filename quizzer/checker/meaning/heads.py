"""Whether the name before a bracket is a function, or only a factor."""

from quizzer.checker.meaning.doubt import Choice
from quizzer.checker.meaning.letters import is_declared
from quizzer.checker.meaning.names import (
    Name,
    arguments_of,
    base_letter,
    letters_in,
    name_of,
    spelt_word,
    stands_bare,
)
from quizzer.checker.meaning.resolver import Resolver
from quizzer.checker.meaning.scope import Definition
from quizzer.notation.readings import is_unbracketed
from quizzer.notation.tree import DERIVATIVES, Node, number, parts_of
from quizzer.notation.vocabulary import GREEK, PROBABILITIES
from quizzer.text import Text

EXPECTATIONS = frozenset(("E", "E.bb", "E.bold", "E.cal"))
VARIANCES = frozenset(("V.bb", "D.bb", "var", "cov"))
_FUNCTION_LETTERS = frozenset(
    ["f", "g", "h", "F", "G", "H", "J", "L", "K", "phi", "psi", "Phi", "ell", "kappa", "sigma"]
)
_MODEL_LETTERS = frozenset(("y", "pi", "p", "q", "E", "V", "Q", "R"))
_ORDERS = frozenset(
    (
        "O",
        "O.cal",
        "O.tilde",
        "O.cal.tilde",
        "O_p",
        "O_P",
        "o",
        "o_p",
        "o_P",
        "Theta",
        "Theta.tilde",
        "Omega",
        "omega",
    )
)
_SIZES = frozenset("ndmkNDMKT")
_CALL_OR_PRODUCT = Choice(
    Text(
        "a name before a bracket is read the other way: as a factor or as a function",
        "括号前的名称按另一种方式理解：因子或函数",
    )
)


def fitting_first(resolver: Resolver, name: Name, count: int) -> list[Definition]:
    """`H(p)` and `H(p, q)` may both be defined."""
    if name.space not in resolver.scope.definitions:
        return []
    found = [
        each
        for each in resolver.definitions(name.space)
        if len(each.name.indices) == len(name.indices)
    ]
    if len(found) > 1 and all(each.parameters for each in found):
        found.sort(key=lambda each: len(each.parameters or ()) != count)
    return found


def function_definition(resolver: Resolver, name: Name, count: int) -> Definition | None:
    for definition in fitting_first(resolver, name, count):
        if definition.parameters is None:
            return None
        if len(definition.parameters) >= count:
            return definition
    return None


def is_function(resolver: Resolver, node: Node) -> bool:
    """Whether an `apply` is a call. If it is not, it is a product."""
    head, arguments = node.args[0], arguments_of(node)
    if len(arguments) != 1 or arguments[0].kind == "chain":
        return True
    if head.kind == "power":
        return is_inverse(resolver, node) or (
            head.args[0].text in PROBABILITIES | EXPECTATIONS
            and is_function(resolver, node.rebuild((head.args[0], *node.args[1:])))
        )
    name = name_of(head, resolver)
    if name is None:
        return head.kind == "sub" and head.args[0].text in EXPECTATIONS | PROBABILITIES
    if name.text.endswith("'") and function_definition(
        resolver, Name(name.text.rstrip("'"), name.indices), 1
    ):
        return True
    if _multiplies_itself(resolver, name, arguments[0]):
        return bool(function_definition(resolver, name, 1)) and resolver.reading.takes(
            _CALL_OR_PRODUCT
        )
    if is_an_order(resolver, name, node):
        return True
    if name.space in resolver.bindings and not name.indices:
        return False
    if function_definition(resolver, name, 1):
        return True
    stem = name.text.partition("_")[0]
    defined = any(
        each.parameters is None and len(each.name.indices) == len(name.indices)
        for each in resolver.definitions(name.space)
    )
    lone = name_of(arguments[0], resolver) is not None
    if stem == "E" and node.text == "(" and stands_bare(resolver, name, arguments):
        return False
    if stem in EXPECTATIONS and (stem == "E.bb" or node.text == "[" or not defined):
        return True
    if stem in VARIANCES or (
        not defined
        and (
            (name.text == "Gamma" and not stands_bare(resolver, name, resolver.written))
            or (name.text == "Phi" and not letters_in(*arguments))
            or is_variance(node)
        )
    ):
        return True
    if defined:
        return lone and arguments[0].kind == "symbol"
    around = (*resolver.written, *(each.body for each in resolver.expanding))
    bare = stands_bare(resolver, name, around)
    is_event = (
        arguments[0].kind in ("binary", "call", "accent", "big")
        or (arguments[0].kind == "mul" and stem == "P" and bool(spelt_word(arguments[0])))
        or (
            arguments[0].kind == "mul"
            and all(each[0].isupper() for each in letters_in(arguments[0]))
        )
    )
    if stem in PROBABILITIES and (lone or is_event) and not bare:
        return True
    letter = base_letter(name.text)
    if is_declared(resolver, name.space) or (
        letter not in _FUNCTION_LETTERS
        and (bare or stands_bare(resolver, name, resolver.context()))
    ):
        # `y(x)` is usually a call, and `x(δ)^T` a product.
        return lone and resolver.reading.takes(_CALL_OR_PRODUCT) != (letter in _MODEL_LETTERS)
    if letter in _FUNCTION_LETTERS and arguments[0].kind == "number" and not bare:
        # Nobody writes σ(0) for σ times 0.
        return True
    called_simply = lone or any(
        part.args[0] == head and name_of(part.args[1], resolver)
        for part in parts_of("apply", *around)
    )
    if called_simply and not (bare and not lone):
        return True
    usual = not bare and node.text == "(" and (
        letter in ("f", "g", "phi", "psi", "sigma", "ell") or (len(letter) > 2 and letter not in GREEK)
    )  # fmt: skip
    if usual:
        return not resolver.reading.rather(f"{letter}(…) is a product", f"{letter}(…) 是乘积")
    if letter in _FUNCTION_LETTERS and not bare and resolver.scope.notes:
        resolver.doubt(f"{letter} may be a function", f"{letter} 可能是函数")
    return letter in _FUNCTION_LETTERS and resolver.reading.rather(
        f"{letter} is a function", f"{letter} 是函数"
    )


def _multiplies_itself(resolver: Resolver, name: Name, argument: Node) -> bool:
    """As in `σ(1 - σ)`. In `f(x - η∇f)` the inner f is no value."""
    return (
        argument.kind == "add"
        and name.space not in EXPECTATIONS
        and stands_bare(resolver, name, (argument,))
        and not any(parts_of(kind, argument) for kind in DERIVATIVES)
    )


def is_an_order(resolver: Resolver, name: Name, node: Node) -> bool:
    """`O(n d)` and `Θ(n)` are orders of growth, where `Ω(w)` is a penalty and `Θ(x + b)` may multiply."""
    if name.space not in _ORDERS or name.indices or function_definition(resolver, name, 1):
        return False
    argument = node.args[1]
    if name.space in ("Theta", "Omega") and name_of(argument) and argument.text not in _SIZES:
        return False
    if name.space == "omega" and letters_in(argument) != {"n"}:
        return False
    if name.space in resolver.bindings or stands_bare(resolver, name, resolver.written):
        return False
    is_a_value = (
        resolver.definitions(name.space)
        or is_declared(resolver, name.space)
        or stands_bare(resolver, name, resolver.context())
        or ".bold" in name.text
    )
    return not is_a_value or letters_in(argument) <= _SIZES


def is_inverse(resolver: Resolver, node: Node) -> bool:
    """`f⁻¹(y)` undoes f, where `σ⁻¹(x - μ)` divides by σ."""
    base, exponent = node.args[0].args
    name = name_of(base, resolver)
    if name is None or exponent != number(-1) or base_letter(name.text) not in _FUNCTION_LETTERS:
        return False
    if function_definition(resolver, name, 1):
        return True
    context = resolver.context()
    if (
        resolver.definitions(name.space)
        or is_declared(resolver, name.space)
        or stands_bare(resolver, name, context)
    ):
        return False
    is_called = any(part.args[0] == base for part in parts_of("apply", *context))
    return is_called or (
        node.args[1].kind != "add" and not resolver.reading.takes(_CALL_OR_PRODUCT)
    )


def is_variance(node: Node) -> bool:
    """`D(X)` or `V[X + Y]`."""
    head, argument, *more = node.args
    return head.text in ("D", "V") and not more and bool(letters_in(argument) & set("XYZ"))


def split_product(resolver: Resolver, node: Node) -> tuple[Node, Node] | None:
    """`a(b + c)^2` as a and (b + c)², where a is no function."""
    inner = node.args[0] if node.args else node
    if node.kind == "apply":
        return None if is_function(resolver, node) else (inner, node.args[1])
    scripted = node.kind in ("power", "transpose", "prime") or node.text == "factorial"
    if (
        scripted
        and inner.end
        and is_unbracketed(inner)
        and (pair := split_product(resolver, inner))
    ):
        return pair[0], Node(node.kind, (pair[1], *node.args[1:]), node.text, pair[0].end, node.end)
    return None
