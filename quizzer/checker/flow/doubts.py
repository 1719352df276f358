"""Why a step that fails in the test may still be right, so that it is `unknown` and not `wrong`."""

from itertools import product

from quizzer.checker.decide.judgement import Judgement
from quizzer.checker.meaning import term as t
from quizzer.checker.meaning.names import base_letter, letters_in
from quizzer.checker.meaning.scope import MODELS
from quizzer.checker.meaning.term import Symbol, Term
from quizzer.text import Text

STATE_IT = Text(
    "If it rests on a fact, state that fact with `let` or `assume` (in notes: `<!-- quiz: assume … -->`).",
    "若它依赖某个事实，请用“设”或“假设”写明（笔记中可用 `<!-- quiz: assume … -->`）。",
)
DEFINE_IT = Text(
    "Say what it stands for on a line above: `let name = …`, or `assume …` for a property.",
    "请在上方写明它的含义：用“令 名称 = …”给出定义，或用“假设 …”给出性质。",
)


def _names(symbols: set[Symbol]) -> str:
    return ", ".join(sorted({base_letter(symbol.name) for symbol in symbols}))


def _not_defined(symbols: set[Symbol]) -> Text:
    return Text(f"{_names(symbols)} is not defined", f"{_names(symbols)} 没有定义")


def _free(term: Term) -> set[Symbol]:
    structural = {
        s
        for part in t.walk(term)
        if part.op == "var"
        for index in part.args[: part.data.indices]
        for s in index.symbols
    }
    return {symbol for symbol in term.symbols - structural if not symbol.name.startswith("|")}


def _is_lone_chance(term: Term) -> bool:
    """A probability, a mean or a variance of plain variables."""
    if term.op == "call" and term.data == "log":
        term = term.args[0]
    if term.op == "add" and term.args[0].op == "expect" and term.args[0].args[0].op == "outer":
        return all(arg.op == "var" for arg in term.args[0].args[0].args)
    return term.op == "prob" or (term.op == "expect" and term.args[0].op == "var")


def doubt_anywhere(judgement: Judgement) -> Text | None:
    resolver, claim = judgement.resolver, judgement.claim
    if resolver is None or claim is None:
        return None
    if resolver.doubts:
        return resolver.doubts[0]
    left, right = claim.left, claim.right
    stated = {symbol.space for each in claim.constraints for symbol in each.symbols}
    stated |= {fact.subject.data.space for fact in claim.facts if fact.kind == "law"}
    for one, other in ((left, right), (right, left)):
        unknown = {each for each in one.symbols if each.arguments and each.space not in stated}
        unknown = {
            each for each in unknown if each.space not in {symbol.space for symbol in other.symbols}
        }
        if unknown:
            return _not_defined(unknown)
        if "expect" in one.ops - other.ops and "integral" in other.ops and not stated:
            return Text("the distribution is not given", "没有给出分布")
        by_chance = "prob" in one.ops or _is_lone_chance(one)
        if (
            by_chance
            and not other.ops & {"prob", "expect"}
            and not stated & {s.space for s in one.symbols}
            and (_is_lone_chance(one) or _free(other) - _free(one))
        ):
            return Text("the distribution is not given", "没有给出分布")
    if "prob" in left.ops | right.ops and any(
        each.name.text == MODELS for each in resolver.expanded
    ):
        return Text("only some of its probabilities have formulas", "只有部分概率给出了公式")
    letters = {symbol.space for symbol in left.symbols | right.symbols}
    if len(resolver.sets) > 1 or (
        resolver.sets
        and (right.symbols or letters & {"n", "N", "m"})
        and not all(any(s.name.startswith("|") for s in side.symbols) for side in (left, right))
    ):
        return Text("how its sets are related is not stated", "没有说明各集合之间的关系")
    return None


def particular_function(judgement: Judgement) -> Text | None:
    """A bound on an undefined f, or a rule for a K(x, z), is not meant of every function."""
    claim = judgement.claim
    assert claim
    is_a_bound = claim.relation in "<≤>≥" and "cases" not in claim.left.ops
    fewest = 1 if is_a_bound else 2
    symbols = claim.left.symbols | claim.right.symbols
    names = {each for each in symbols if each.arguments >= fewest}
    return _not_defined(names) if names else None


def another_member(judgement: Judgement) -> Text | None:
    """The N beside `N_k` or the c of `p_c` is a name of its own, which nothing defines."""
    claim, problem = judgement.claim, judgement.problem
    if claim is None or problem is None:
        return None
    left, ranks = _free(claim.left), problem.ranks
    names = {
        other
        for one, other in product(left, _free(claim.right) - left)
        if one.indices + ranks.get(one, 0) > other.indices + ranks.get(other, 0)
        and ranks.get(one, 0) >= ranks.get(other, 0)
        and other.space in (one.space, one.space.upper())
        and other.space not in claim.random
    }
    # The true class, as an index.
    if any(each.name == "y" for each in left):
        names |= {
            each
            for each in claim.right.symbols - claim.left.symbols - _free(claim.right)
            if each.name == "c"
        }
    return _not_defined(names) if names else None


def unrelated_namesakes(judgement: Judgement) -> Text | None:
    """A vector on one side and what may be its components on the other were given values apart."""
    claim, problem = judgement.claim, judgement.problem
    if claim is None or problem is None:
        return None
    left, right = _free(claim.left), _free(claim.right)
    for one, other in product(sorted(left - right), sorted(right - left)):
        ranks = problem.ranks.get(one, 0), problem.ranks.get(other, 0)
        are_events = {one.space, other.space} <= claim.random and one.indices != other.indices
        if (
            one.space.lower() == other.space.lower()
            and (ranks[0] != ranks[1] or are_events)
            and (one.space, one.indices + ranks[0]) != (other.space, other.indices + ranks[1])
        ):
            name = base_letter(one.name)
            return Text(
                f"it is not said how the forms of {name} are related",
                f"没有说明 {name} 的几种写法之间的关系",
            )
    return None


def for_its_estimate(judgement: Judgement) -> Text | None:
    """A w on one side only, where ŵ or w* has been found."""
    claim, defined = judgement.claim, judgement.scope.definitions
    assert claim
    for each in sorted(claim.left.symbols ^ claim.right.symbols):
        found = [*defined.get(f"{each.space}.hat", ()), *defined.get(f"{each.space}.star", ())]
        # In `ŵ = argmin_w …` the w is only what is searched over.
        if any(each.space not in letters_in(estimate.body) for estimate in found):
            name = base_letter(each.name)
            return Text(f"{name} may stand for its estimate", f"{name} 可能指它的估计值")
    return None


def fresh_symbols(judgement: Judgement, earlier: set[str]) -> Text | None:
    """The symbols that only the right side has, and that no `earlier` formula introduced."""
    claim, problem = judgement.claim, judgement.problem
    assert claim
    declared = {letter for each in judgement.scope.assumptions for letter in each.letters}
    left = {symbol.space.lower() for symbol in _free(claim.left)}
    fresh = {
        each
        for each in _free(claim.right)
        if each.space.lower() not in left
        and each.space.partition("_")[0] not in declared | earlier
        and not (problem and each.space in problem.sizes)
    }
    # The count N_1 is no member of N.
    fresh |= {
        each
        for each in claim.right.symbols - claim.left.symbols
        if each.indices and problem and each.space in problem.sizes
    }
    names = _names(fresh)
    verb = "are" if "," in names else "is"
    return (
        Text(f"{names} {verb} new here, and not defined", f"{names} 首次出现且没有定义")
        if fresh
        else None
    )
