"""The verdict on one claim under one reading. It is kept, so an unchanged step costs nothing."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from quizzer.checker.decide.equality import different, equal
from quizzer.checker.decide.memory import run_once
from quizzer.checker.decide.outcome import Outcome, unknown
from quizzer.checker.decide.trial import WORK, Trial
from quizzer.checker.meaning import domain
from quizzer.checker.meaning.doubt import (
    Choice,
    Mismatch,
    Reading,
    Undecided,
    unsupported,
)
from quizzer.checker.meaning.names import base_letter
from quizzer.checker.meaning.problem import Claim, Problem
from quizzer.checker.meaning.term import MINUS_ONE, Term, walk
from quizzer.checker.numeric.arithmetic import BITS, FUNCTIONS, precision
from quizzer.checker.numeric.projection import is_equation
from quizzer.checker.numeric.world import Budget
from quizzer.text import Text
lazy from quizzer.checker.decide.independence import unless_unstated
lazy from quizzer.checker.decide.inequality import ordered
lazy from quizzer.checker.decide.optimisers import same_optimisers
lazy from quizzer.checker.decide.proportion import proportional
lazy from quizzer.checker.decide.rearrangement import as_identities, can_be_met, is_combination
lazy from quizzer.checker.decide.rounding import equal_as_rounded
lazy from quizzer.checker.meaning.posing import pose

_PLAIN_OPS = frozenset(
    ("num", "rounded", "const", "var", "add", "neg", "mul", "div", "pow", *FUNCTIONS)
) - {"max", "min"}
_CUSTOMARY = Choice(
    Text("σ and counts are positive and Σ is positive definite, as is customary",
         "按惯例，σ 与计数为正，Σ 正定")
)  # fmt: skip
_WEAK = frozenset(("=", "≤", "≥", "∝", "+c"))
_COUNTS = frozenset(("n", "N"))


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    offered: tuple[Choice, ...]
    problem: Problem | None
    spent: int


def _is_plain(claim: Claim) -> bool:
    """Only real numbers with no indices: there are no shapes to work out."""
    left, right = claim.left, claim.right
    if claim.facts or claim.constraints or claim.ranks or not left.ops | right.ops <= _PLAIN_OPS:
        return False
    symbols = left.symbols | right.symbols
    if any(each.indices or each.arguments or each.name != each.space for each in symbols):
        return False
    return not any(each.name[0].isupper() for each in symbols) or MINUS_ONE not in walk(left, right)


def problem_of(claim: Claim, reading: Reading) -> Problem:
    if _is_plain(claim):
        problem = Problem(claim.left, claim.relation, claim.right, variables=claim.variables)
    else:
        problem = pose(claim, reading)
    _apply_customs(problem, reading)
    return problem


def _apply_customs(problem: Problem, reading: Reading) -> None:
    terms = (problem.left, problem.right, *problem.constraints)
    for symbol in set().union(*[term.symbols for term in terms]):
        if symbol.space[0] not in "sSnN" or symbol.arguments:
            continue
        name, rank = base_letter(symbol.name), problem.ranks.get(symbol, 0)
        key = (symbol.space, symbol.indices + rank)
        if (
            key in problem.domains
            or key in problem.structures
            or symbol.space in problem.sizes
            or symbol.space in problem.indices
        ):
            continue
        if not rank and (name == "sigma" or name in _COUNTS) and reading.takes(_CUSTOMARY):
            problem.domains[key] = domain.POSITIVE if name == "sigma" else domain.COUNT
        elif rank == 2 and name == "Sigma" and reading.takes(_CUSTOMARY):
            sides = next(part.args[-2:] for part in walk(*terms) if part.data == symbol)
            if sides[0] is sides[1]:
                problem.structures[key] = "positive definite", sides


def _is_search(term: Term) -> bool:
    kind = term.data[0] if term.op == "over" else term.data
    return kind in ("argmax", "argmin")


def _equality(trial: Trial) -> Outcome:
    problem = trial.problem
    is_search = (_is_search(problem.left), _is_search(problem.right))
    optimises = any(is_search) or problem.left.op == "optimum"
    if optimises and (found := same_optimisers(trial, is_search)):
        return found
    outcome = equal(trial)
    if outcome.verdict == "wrong" and "rounded" in trial.ops:
        return equal_as_rounded(trial)
    return outcome


def _approximation(trial: Trial) -> Outcome:
    outcome = _equality(trial)
    if outcome.verdict == "wrong" and not (trial.closed and "rounded" in trial.ops):
        return unknown(
            "≈ does not say how close the two sides should be", "≈ 没有说明两边应接近到什么程度",
            Text("Only ≈ between numbers can be checked.", "只有数值之间的 ≈ 才能检查。"),
        )  # fmt: skip
    return outcome


def _holds_unsolved(problem: Problem, budget: Budget) -> Outcome | None:
    """What holds without the equations holds with them, and is far quicker to test."""
    equations = [each for each in problem.constraints if is_equation(each)]
    others = tuple(each for each in problem.constraints if each not in equations)
    with suppress(Undecided, TypeError, ArithmeticError):
        for identity in as_identities(replace(problem, constraints=others), equations, budget):
            if (outcome := test(identity, budget)).verdict == "ok":
                leans = identity.left is not problem.left
                return outcome if not leans or can_be_met(Trial(problem, budget)) else None
        if problem.random and problem.relation == "=" and is_combination(Trial(problem, budget)):
            return Outcome("ok") if can_be_met(Trial(problem, budget)) else None
    return None


def _test(problem: Problem, budget: Budget) -> Outcome:
    has_equations = any(map(is_equation, problem.constraints))
    if has_equations and problem.relation in _WEAK and (found := _holds_unsolved(problem, budget)):
        return found
    budget.ration(1)
    trial, relation = Trial(problem, budget), problem.relation
    if relation in ("=", "≈", "≠"):
        return {"=": _equality, "≈": _approximation, "≠": different}[relation](trial)
    if relation in ("<", "≤", ">", "≥"):
        return ordered(trial)
    if relation in ("∝", "+c"):
        return proportional(trial)
    raise unsupported(relation, relation)


test = run_once(_test)


@lru_cache(maxsize=512)
def decide(claim: Claim, flipped: frozenset[Choice], work: int = WORK) -> Decision:
    reading, problem, budget = Reading(flipped), None, Budget(work)
    try:
        with precision(BITS):
            problem = problem_of(claim, reading)
            # A plain claim has no idle facts, so only the same claim poses its problem again.
            outcome = (_test if _is_plain(claim) else test)(problem, budget)
        if outcome.verdict == "ok" and problem.independence:
            outcome = unless_unstated(problem, outcome)
    except Mismatch as mismatch:
        outcome = Outcome("wrong", mismatch.reason, shapes=mismatch.shapes)
    except Undecided as undecided:
        outcome = Outcome("unknown", undecided.reason, undecided.remedy)
    if outcome.witness:
        outcome.witness.world.forget()
    return Decision(outcome, tuple(reading.offered), problem, work - budget.left)
