"""Probabilities, expectations and variances."""

from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.doubt import Choice, Undecided, unsupported
from quizzer.checker.meaning.events import joint_event, measure_of, sides
from quizzer.checker.meaning.heads import EXPECTATIONS
from quizzer.checker.meaning.models import modelled, stated_density
from quizzer.checker.meaning.names import (
    INDEX_LETTERS,
    arguments_of,
    base_letter,
    letters_in,
    name_of,
    space_of,
)
from quizzer.checker.meaning.resolver import Resolver
from quizzer.checker.meaning.term import Term, make
from quizzer.notation.tree import DERIVATIVES, Node, parts_of, unsubscripted, walk
from quizzer.notation.vocabulary import DENSITIES, PROBABILITIES
from quizzer.text import Text
lazy from quizzer.checker.meaning.assumptions import assume_relation

_OWN_DENSITY = Choice(Text("E averages under the density that it holds", "E 是对其中的密度求期望"))


def _law_of(
    resolver: Resolver, head: Node, events: list[Node], given: list[Node]
) -> tuple[str, list[Node], tuple[Term, ...]]:
    """The name of the distribution, its true conditions, and what it depends on smoothly."""
    resolver.subjects |= letters_in(*events)
    varied = ({space for _, space in resolver.variers} | resolver.parameters) - resolver.subjects
    resolver.presumed_fixed |= varied
    scripts = list(head.args[1:]) if head.kind == "sub" else []
    parameters = [
        item
        for item in given + scripts
        if (name := name_of(item, resolver)) and name.space in varied
    ]
    resolver.parameters |= varied & letters_in(*parameters)
    # The X of `p_X(x)` only repeats what the argument says.
    named = {each.upper() for each in letters_in(*events, *given)}
    labels = [
        item
        for item in scripts
        if item not in parameters and item.kind not in ("chain", "given") and item.text not in named
    ]
    indices = [item for item in labels if item.kind == "number" or item.text in INDEX_LETTERS]
    measure = measure_of(head) + "".join(
        item.text
        for item in labels
        if item not in indices and space_of(item.text) not in ("theta", "phi")
    )
    conditions = [item for item in given if item not in parameters]
    return measure, conditions, tuple(map(resolver, parameters + indices))


def _probability(resolver: Resolver, node: Node) -> Term | None:
    if found := modelled(resolver, node) or stated_density(resolver, node):
        return found
    head = node.args[0]
    events, given = sides(node)
    # Neither the Q of EM nor that of Q-learning is a probability.
    is_value = letters_in(*events) & {"theta", "s"} and (len(events) > 1 or given)
    if base_letter((head.args[0] if head.args else head).text) == "Q" and is_value:
        return None
    measure, given, smooth = _law_of(resolver, head, events, given)
    return make(
        "prob", (joint_event(resolver, events), joint_event(resolver, given), *smooth), measure
    )


def _subjects_of(resolver: Resolver, measure: str) -> tuple[list[Node], list[Node]]:
    """What `E_q` averages over, and given what: as in the `q(z|x)` nearby, or else a latent z."""
    parts = [part for node in resolver.context() for part in walk(node)]
    for part in parts:
        if part.kind == "apply" and measure_of(part.args[0]) == measure:
            return sides(part)
    return [part for part in parts if space_of(part.text) in ("z", "Z")][:1], []


def divergence(resolver: Resolver, pair: Node) -> Term:
    """`KL(q(z) ‖ p(z|x))`."""
    laws = [part.args[0] for part in pair.args if len(part.args) == 1] if pair.text == "‖" else []
    terms = [resolver(each) for each in laws]
    if [each.op for each in terms] != ["prob", "prob"]:
        raise Undecided("this divergence is not defined here", "此处未定义该散度")
    return expectation(resolver, laws[0], t.call("log", t.div(*terms)))


def _drawn_from(resolver: Resolver, density: Node) -> Node | None:
    """`z ~ N(μ, σ²)`, where the density is defined as `q(z) = N(z; μ, σ²)`."""
    for definition in resolver.definitions(density.text)[:1]:
        body, arguments = definition.body, arguments_of(definition.body)
        is_normal = body.kind == "apply" and base_letter(body.args[0].text) == "N"
        if is_normal and len(arguments) == 3 and definition.parameters == arguments[:1]:
            law = body.rebuild((body.args[0], *arguments[1:]))
            return Node("chain", (arguments[0], Node("relation", (), "~"), law))
    return None


def _is_a_score(slope: Term) -> bool:
    """A derivative of the logarithm of what may be a density."""
    body = slope.args[0]
    return "log" in body.ops and ("prob" in body.ops or any(s.arguments for s in body.symbols))


def _names_no_law(script: Node | None) -> bool:
    """`E`, `E_x` and `E_{x ~ p}` do not say under which parameter the average is taken."""
    items = arguments_of(Node("apply", (script, script))) if script else ()
    return all(
        each.args[-1].text in DENSITIES if each.kind == "chain" else each.kind == "symbol"
        for each in items
    )


def _own_density(script: Node | None, inner: Node) -> Node | None:
    """The average of a score, as in Fisher's information, may be under the density in it."""
    bodies = [each.args[0] for kind in DERIVATIVES for each in parts_of(kind, inner)]
    named = letters_in(script) & DENSITIES if script else set()
    for call in parts_of("apply", *bodies):
        head = call.args[0]
        if unsubscripted(head).text in (named or DENSITIES):
            return call if _names_no_law(script) else None
    return None


def expectation(
    resolver: Resolver, script: Node | None, inner: Node | Term, given: list[Node] | None = None
) -> Term:
    """`script` says what is averaged over, and under which distribution."""
    measure, averaged = "p", []
    smooth: tuple[Term, ...] = ()
    given, own = list(given or ()), None
    if isinstance(inner, Node):
        (inner, *more), after = sides(Node("apply", (inner, inner)))
        if more:
            raise unsupported("this expectation", "这个期望")
        given += after
        if (own := _own_density(script, inner)) and resolver.reading.takes(_OWN_DENSITY):
            script = own
    for item in arguments_of(Node("apply", (script, script))) if script else ():
        subject, law = (item.args[0], item.args[2]) if item.kind == "chain" else (item, item)
        head = law.args[0] if law.kind == "apply" else law
        if drawn := _drawn_from(resolver, head):
            subject, law = drawn.args[0], drawn.args[2]
            item, head = drawn, law.args[0]
        elif resolver.definitions(head.text):
            resolver.doubt(
                "the average is not taken with the density that was defined",
                "求期望时未使用所定义的密度",
            )
        if unsubscripted(head).text in DENSITIES:
            events, after = (
                sides(law) if law.kind == "apply" else ([subject] * (item.kind == "chain"), [])
            )
            events = [
                subject if each.kind == "dots" or each.text == "·" else each for each in events
            ]
            if not events and measure_of(head) != "p":
                events, after = _subjects_of(resolver, measure_of(head))
            measure, after, smooth = _law_of(resolver, head, events, after)
            given += after
            averaged += events
        else:
            averaged.append(subject)
            if item.kind == "chain":
                measure = "p" if base_letter(law.text) == "D" else repr(law)
                if law.kind == "apply":
                    measure = "p"
                    assume_relation(resolver, item)
    names = [name_of(item, resolver) for item in averaged]
    spaces = frozenset(resolver.aliases.get(name.space, name.space) for name in names if name)
    resolver.random |= spaces
    outer = resolver.bindings
    resolver.bindings = {key: value for key, value in outer.items() if key not in spaces}
    try:
        body = resolver(inner) if isinstance(inner, Node) else inner
    finally:
        resolver.bindings = outer
    is_of_a_score = any(map(_is_a_score, t.parts_of("derivative", body)))
    if is_of_a_score and not (smooth or own) and _names_no_law(script):
        resolver.doubt(
            "it is not said which distribution the average is under", "没有说明是对哪个分布求期望"
        )
    mentioned = {symbol.space for symbol in body.symbols}
    # The y_D of `E_D[…]` depends on D. Where nothing shows D, all that is random is averaged.
    labelled = frozenset(
        each for each in mentioned if each.removesuffix("()").partition("_")[2] in spaces
    )
    resolver.random |= labelled
    spaces = (spaces & mentioned) | labelled
    return make("expect", (body, joint_event(resolver, given), *smooth), (measure, spaces))


def spread(
    resolver: Resolver, kind: str, items: tuple[Node, ...], script: Node | None = None
) -> Term:
    subjects, given = sides(Node("apply", (items[0], *items)))
    if len(subjects) > 2:
        raise unsupported("this variance", "这个方差")
    first, second = resolver(subjects[0]), resolver(subjects[-1])

    def covariance(left: Term, right: Term) -> Term:
        both, *means = (expectation(resolver, script, each, given)
                        for each in (make("outer", (left, right)), left, right))  # fmt: skip
        return t.minus(both, make("outer", tuple(means)))

    if kind != "Corr":
        return covariance(first, second)
    scale = t.call("sqrt", t.mul(covariance(first, first), covariance(second, second)))
    return t.div(covariance(first, second), scale)


def of_chance(resolver: Resolver, stem: str, node: Node) -> Term | None:
    head = node.args[0]
    if stem in PROBABILITIES or stem == "pi":
        return _probability(resolver, node)
    script = Node("list", head.args[1:]) if head.kind == "sub" else None
    if stem not in EXPECTATIONS:
        return spread(resolver, "Cov", node.args[1:], script)
    # `E(w)` is an error, and `E(x; θ)` an energy.
    argument = space_of(node.args[1].text)
    is_function = argument in ("w", "theta", ";") or (
        argument.islower() and argument in resolver.bindings and not resolver.is_random(argument)
    )
    if len(node.args) > 2 or (stem == "E" and node.text == "(" and is_function):
        return None
    return expectation(resolver, script, node.args[1])
