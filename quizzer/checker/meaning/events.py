"""What stands inside a P(…): events, and the random variables that they speak of."""

from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.binders import over_variable
from quizzer.checker.meaning.doubt import Choice, unsupported
from quizzer.checker.meaning.names import (
    INDEX_LETTERS,
    Name,
    arguments_of,
    base_letter,
    letters_in,
    name_of,
    spelt_word,
)
from quizzer.checker.meaning.operations import condition
from quizzer.checker.meaning.problem import Fact
from quizzer.checker.meaning.resolver import Resolver
from quizzer.checker.meaning.term import Symbol, Term, make
from quizzer.notation.tree import Node, number, parts_of, symbol, unsubscripted, walk
from quizzer.notation.vocabulary import PROBABILITIES
from quizzer.text import Text
lazy from quizzer.checker.meaning.ellipsis import COUNTER, run_of

_CLASSES = frozenset(["C", "c", "omega", "B", "A", "H", "h"])
_OTHER_MEMBERS = Choice(
    Text("indexed names in P(…) are read the other way: as values or as variables",
         "P(…) 中带下标的名称按另一种方式理解：取值或变量")
)  # fmt: skip


def sides(node: Node) -> tuple[list[Node], list[Node]]:
    """What stands before the bar, and what stands after it."""
    items = node.args[1:] if node.kind == "apply" else (node,)
    if len(items) == 1 and items[0].kind == "given":
        first, *rest = (list(arguments_of(Node("apply", (part, part)))) for part in items[0].args)
        inner = items[0].args[0].args
        if len(inner) == 1 and inner[0].kind == "given":
            first, more = sides(inner[0])
            rest.append(more)
        return first, [item for part in rest for item in part]
    return list(items), []


def _lists_values(resolver: Resolver, name: Name) -> bool:
    """Whether `C_k` is the k-th value of one variable, and not the k-th variable."""
    if len(name.indices) != 1:
        return False
    if name.space in resolver.valued:
        return True
    for written in resolver.written:
        for part in walk(written):
            if part.kind == "apply" and part.args[0].text in PROBABILITIES:
                found = {name_of(each, resolver) for each in arguments_of(part)}
                members = [each for each in found if each and each.space == name.space]
                listed = (member for each in arguments_of(part) for member in _members_in(each))
                if len(members) > 1 or any(each.kind == "dots" for each in listed):
                    return False
            if (
                part.kind == "big"
                and part.text in ("prod", "union", "intersection")
                and name.indices[0] in walk(part.args[1])
            ):
                return False
            if part.kind in ("big", "integral") and base_letter(name.text) not in _CLASSES:
                summed_out = name_of(part.args[1], resolver)
                if summed_out and summed_out.indices and summed_out.space == name.space:
                    return False
    summed = name.indices[0].kind == "symbol" and name.indices[0].text in resolver.bindings
    usual = base_letter(name.text) in _CLASSES or (summed and base_letter(name.text) != "x")
    return usual != resolver.reading.takes(_OTHER_MEMBERS)


def _variable(resolver: Resolver, name: Name) -> Term:
    space = resolver.aliases.get(name.space, name.space)
    resolver.random.add(space)
    indices = tuple(map(resolver, name.indices))
    return make(
        "var", indices, Symbol(space if space != name.space else name.text, space, len(indices))
    )


def _named_event(resolver: Resolver, name: Name) -> Term:
    binding = resolver.bindings.get(name.space)
    if binding and not name.indices:
        value = t.core(binding.term)
        if value.op == "bound" and "#" in value.data:
            return make("outcome", (_variable(resolver, name), value))
        if value.op == "var":
            resolver.random.add(name.space if value.data.space == name.space else value.data.space)
            return make("held", (value,))
        if value.op != "bound":
            return _equals(resolver, _variable(resolver, name), value)
    if _lists_values(resolver, name):
        resolver.valued.add(name.space)
        return make("outcome", (_variable(resolver, Name(name.text)), resolver(name.indices[0])))
    return make("held", (_variable(resolver, name),))


def _equals(resolver: Resolver, variable: Term, value: Term) -> Term:
    listed = value.args[::2] if value.op == "cases" else (value,)
    if all(each.op == "num" for each in listed):
        resolver.facts += [Fact("value", variable, each.data) for each in listed]
        return t.cmp(variable, "=", value)
    if value.op == "bound" or (value.op == "var" and not value.args):
        resolver.facts.append(Fact("counts", variable))
        return make("outcome", (variable, value))
    raise unsupported("the probability of this event", "这个事件的概率")


def _is_a_category(resolver: Resolver, subject: Name, value: Node) -> bool:
    """The S of `X_2 = S` names a value, such as "small"."""
    is_capital = value.kind == "symbol" and len(value.text) == 1 and value.text.isupper()
    return (
        is_capital
        and [each.kind for each in subject.indices] == ["number"]
        and value.text not in {*"XYZ", *resolver.scope.size_letters, *resolver.scope.definitions}
    )


def _is_a_threshold(resolver: Resolver, variable: Node, value: Node) -> bool:
    """Beside `X ≤ a`, the a of `X = a` is a number and no name for X."""
    return (
        value.kind == "symbol"
        and value.text not in resolver.bindings
        and any(
            part.args[1].text in "<≤>≥"
            and variable in part.args
            and letters_in(value) <= letters_in(part)
            for part in parts_of("chain", *resolver.written)
        )
    )


def _any_or_all(resolver: Resolver, node: Node) -> Term:
    """A union or an intersection of events, as the largest or the least of their indicators."""
    body, below, above = node.args

    def happens() -> Term:
        return make("cases", (t.ONE, _event(resolver, body), t.ZERO, t.TRUE))

    kind = "max" if node.text == "union" else "min"
    return t.cmp(over_variable(resolver, kind, below, above, happens, []), "=", t.ONE)


def _event(resolver: Resolver, node: Node) -> Term:
    if node.kind == "binary" and node.text in "∩∪∧∨":
        parts = tuple(_event(resolver, part) for part in node.args)
        return make("and" if node.text in "∩∧" else "or", parts)
    if node.kind == "big" and node.text in ("union", "intersection"):
        return _any_or_all(resolver, node)
    if node.kind == "mul" and all(
        (name := name_of(part, resolver)) and (name.indices or name.text[0].isupper())
        for part in node.args
    ):
        return make("and", tuple(_event(resolver, part) for part in node.args))
    negated = (node.kind == "power" and node.args[1].text in ("c", "C")) or (
        node.kind == "accent" and node.text == "bar"
    )
    if negated or (node.kind == "call" and node.text == "not"):
        return make("not", (_event(resolver, node.args[0]),))
    if node.kind == "power" and node.args[1].text == "2":
        node = node.args[0]
    if name := name_of(node, resolver):
        if ".bar" in name.text and base_letter(name.text).isupper():
            return make(
                "not", (_named_event(resolver, Name(name.text.replace(".bar", ""), name.indices)),)
            )
        return _named_event(resolver, name)
    if word := node.text if node.kind == "words" else spelt_word(node):
        return _named_event(resolver, Name(word))
    if node.kind != "chain":
        raise unsupported("the probability of this event", "这个事件的概率")
    left, sign, right = node.args[:3]
    subject = name_of(left, resolver)
    if left.kind == "apply" and right.kind != "apply":
        # `f(x) = 1` is an event about one more variable.
        subject = Name(repr(left).replace(".bold", "").replace(".", ""))
        resolver.doubt("an event is about a function's value", "某个事件涉及函数的取值")
    if (
        subject is None
        or len(node.args) > 3
        or sign.text not in "=≠"
        or resolver.definitions(subject.space)
        or _is_a_threshold(resolver, left, right)
    ):
        return make("happens", (condition(resolver, node),))
    other = name_of(right, resolver)
    if other and other.space != subject.space and other.space.lower() == subject.space.lower():
        resolver.aliases[subject.space] = other.space
        if len(other.indices) > len(subject.indices):
            resolver.valued.add(other.space)
        event = _named_event(resolver, other)
    elif other and len(other.indices) == 1 and not subject.indices:
        resolver.aliases[subject.space] = other.space
        resolver.valued.add(other.space)
        event = _named_event(resolver, other)
    elif (
        other
        and not other.indices
        and other.space not in INDEX_LETTERS
        and other.space not in resolver.bindings
        and not subject.indices
    ):
        resolver.aliases[subject.space] = other.space
        event = _named_event(resolver, other)
    elif _is_a_category(resolver, subject, right):
        event = _equals(resolver, _variable(resolver, subject), t.num(ord(right.text)))
    else:
        event = _equals(resolver, _variable(resolver, subject), resolver(right))
    return event if sign.text == "=" else make("not", (event,))


def _members_in(item: Node) -> list[Node]:
    """`x_{1:t}` and `x_{<t}` as `x_1, …, x_t`, and any other item as it is."""
    script = item.args[-1] if item.kind in ("sub", "upper") else item
    if script is item:
        return [item]
    if script.kind == "given" and script.text == ":":
        first, last = (part.args[0] for part in script.args)
    elif script.text[:1] in ("<", "≤") and script.text[1:].isalpha():
        first, last = number(1), symbol(script.text[1:])
        last = Node("add", (last, number(-1))) if script.text[0] == "<" else last
    else:
        return [item]
    return [
        item.rebuild((*item.args[:-1], first)),
        Node("dots"),
        item.rebuild((*item.args[:-1], last)),
    ]


def joint_event(resolver: Resolver, items: list[Node]) -> Term:
    items = [member for item in items for member in _members_in(item)]
    if any(item.kind == "dots" for item in items):
        if (run := run_of(items)) is None:
            return resolver(Node("dots"))
        label = f"i#{resolver.fresh()}"
        with resolver.binding({COUNTER.text: make("bound", (), label)}):
            event = make("cases", (t.ONE, _event(resolver, run[1]), t.ZERO, t.TRUE))
        extent = make("range", (resolver(run[2]), resolver(run[3])))
        every = make("over", (event, extent, t.TRUE, t.NONE), ("prod", label))
        return make("and", (t.cmp(every, "=", t.ONE), joint_event(resolver, run[0] + run[4])))
    return t.all_of([_event(resolver, item) for item in items])


def measure_of(head: Node) -> str:
    """The name of the distribution: P, p and Pr are one, and q is another."""
    stem = unsubscripted(head)
    return {"q": "q", "Q": "q", "pi": "pi"}.get(stem.text, "p")
