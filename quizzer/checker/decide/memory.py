"""Retries of a step often differ only in what does not bear on it, so each test is run once."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import wraps
from typing import NamedTuple

from quizzer.checker.decide.outcome import Outcome
from quizzer.checker.meaning.doubt import Undecided
from quizzer.checker.meaning.problem import Problem
from quizzer.checker.numeric.world import Budget

Test = Callable[[Problem, Budget], Outcome]
_MOST_KEPT = 256


class _Run(NamedTuple):
    result: Outcome | Undecided
    allowed: int
    spent: int
    shortfalls: int

    def would_repeat(self, allowed: int) -> bool:
        """More work changes nothing for a test that never ran short of it."""
        return allowed == self.allowed or (allowed > self.allowed and not self.shortfalls)


def _essence(problem: Problem) -> Hashable:
    """All of the problem but what it says of symbols that occur nowhere in it."""
    laws = [fact for facts in problem.laws.values() for fact in facts]
    spaces = problem.spaces()
    return (
        problem.left, problem.relation, problem.right, problem.constraints, problem.variables,
        problem.filters, problem.independence, tuple(laws), tuple(problem.sizes),
        *(tuple(table.items()) for table in (problem.indices, problem.tops, problem.random)),
        frozenset(problem.structures.items()),
        frozenset([each for each in problem.domains.items() if each[0][0] in spaces]),
        frozenset([each for each in problem.ranks.items() if each[0].space in spaces]),
    )  # fmt: skip


def run_once(test: Test) -> Test:
    """A repeat is charged what the first run cost, so no verdict depends on what came before."""
    runs: dict[Hashable, _Run] = {}

    @wraps(test)
    def recall(problem: Problem, budget: Budget) -> Outcome:
        key, allowed, shortfalls = _essence(problem), budget.left, budget.shortfalls
        run = runs.pop(key, None)
        if run and run.would_repeat(allowed):
            budget.left -= run.spent
            budget.shortfalls += run.shortfalls
        else:
            result: Outcome | Undecided
            try:
                result = test(problem, budget)
            except Undecided as undecided:
                result = undecided.afresh()
            run = _Run(result, allowed, allowed - budget.left, budget.shortfalls - shortfalls)
        budget.ration(1)
        runs[key] = run
        if len(runs) > _MOST_KEPT:
            runs.pop(next(iter(runs)), None)
        if isinstance(run.result, Undecided):
            raise run.result.afresh()
        return copy(run.result)

    return recall
