"""A derivative by a name that the step does not otherwise write, as in `∇_θ log p(x)`."""

from quizzer.checker.meaning.doubt import Undecided
from quizzer.checker.meaning.heads import is_function
from quizzer.checker.meaning.names import letters_in, space_of
from quizzer.checker.meaning.resolver import Resolver
from quizzer.checker.meaning.scope import MODELS
from quizzer.checker.statements import is_law
from quizzer.notation.tree import Node, parts_of, substitute, unsubscripted
from quizzer.notation.vocabulary import DENSITIES
from quizzer.text import Text

_SHOW_IT = Text(
    "Define what is differentiated, or write the variable among its arguments.",
    "请先定义被求导的量，或把该变量写入它的自变量。",
)


def _derivatives(*nodes: Node) -> list[Node]:
    return [each for kind in ("derivative", "gradient") for each in parts_of(kind, *nodes)]


def _is_unwritten(resolver: Resolver, targets: list[Node]) -> bool:
    """They stand only under a ∂ or a ∇, and no definition or law brings them in."""
    stems = [unsubscripted(each) for each in targets]
    letters, scope = letters_in(*stems), resolver.scope
    if any(each.kind != "symbol" for each in stems) or MODELS in scope.definitions:
        return False
    # An `x_i` may be a row of X.
    small = {each.lower() for each in letters}
    laws = (each.letters for each in scope.assumptions if is_law(each.statement))
    written = parts_of("symbol", *resolver.context())
    return (
        sum(space_of(each.text).lower() in small for each in written) == len(targets)
        and letters.isdisjoint(scope.definitions)
        and all(map(letters.isdisjoint, laws))
    )


def with_implied_parameters(resolver: Resolver, left: Node, right: Node) -> tuple[Node, Node]:
    """Read to the letter, both sides would be 0, and any slip would pass."""
    derivatives = _derivatives(left, right)
    targets = [target for each in derivatives for target in each.args[1:]]
    if not _is_unwritten(resolver, targets):
        return left, right
    bodies = [each.args[0] for each in derivatives]
    calls = [each for each in parts_of("apply", *bodies) if is_function(resolver, each)]
    heads = {each.args[0] for each in calls if each.args[0].text in DENSITIES}
    # Beside a policy, the other densities are the world's, and have no parameter.
    heads = {each for each in heads if each.text == "pi"} or heads
    if heads:
        resolver.doubt("a density does not show its parameter", "有一个密度没有写出参数")
        marked = {
            each: each.rebuild(
                (Node("sub", (each.args[0], *dict.fromkeys(targets))), *each.args[1:])
            )
            for each in parts_of("apply", left, right)
            if each.args[0] in heads
        }
        return substitute(left, marked), substitute(right, marked)
    if calls or (_derivatives(left) and _derivatives(right)):
        raise Undecided(
            "the variable does not occur in what is differentiated",
            "被求导的式子中没有该变量",
            _SHOW_IT,
        )
    return left, right
