"""Keeps the scope up to date as a document defines, assumes and concludes."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from quizzer.checker.decide.judgement import MISREADINGS
from quizzer.checker.flow.counters import sum_letters
from quizzer.checker.flow.facts import (
    is_constraint,
    is_equation,
    is_of_reals,
    is_shape,
    names_of,
    replaces,
    subjects_of,
)
from quizzer.checker.meaning.doubt import Reading, Undecided
from quizzer.checker.meaning.names import (
    Name,
    arguments_of,
    base_letter,
    letters_in,
    name_of,
    space_of,
)
from quizzer.checker.meaning.resolver import Resolver
from quizzer.checker.meaning.scope import MODELS, Assumption, Definition, Scope
from quizzer.checker.meaning.term import Symbol
from quizzer.checker.statements import Document, Property, Release, Section, is_law
from quizzer.notation.tree import Node, number, symbol, unsubscripted, walk
lazy from quizzer.checker.meaning.assumptions import assume_property, assume_relation

# Older ones are forgotten, so that a step costs the same however long the notes are.
_MOST_ASSUMPTIONS = 60
_MOST_DEFINITIONS = 8
_LARGEST_TOWER = 150
_UNUSABLE: tuple[type[Exception], ...] = (Undecided, RecursionError, *MISREADINGS)
_ALGEBRA = frozenset(("add", "neg", "mul", "div", "power", "transpose", "norm", "abs"))
_NO_VARIABLES = frozenset(("e", "pi", "I", "T", "0", "1", "C", "const"))
# What is said under such a heading is meant for the sections after it.
_SETS_UP = re.compile(
    r"(?i)set-?up|setting|notation|assumption|preliminar|convention|\bdata\b|given|problem"
    r"|记号|符号|约定|假设|设定|已知|数据|题目"
)
_DEEPEST = 9
_UNINFORMATIVE = frozenset(("E", "P", "p", "e", "pi", "I", "R"))
_CHANCE = frozenset(("P", "p", "P.bb"))
_NEVER_DEFINED = frozenset(("E", "E.bb", "P.bb", "P", "p", "V.bb", "var", "cov"))


def _overrides(new: Definition, old: Definition) -> bool:
    """`H(p)` and `H(p, q)` are two functions, and `P(a)` and `P(b)` two formulas."""
    if new.name != old.name or not (new.parameters and old.parameters):
        return new.name == old.name
    if new.name.text == MODELS:
        return new.parameters == old.parameters
    return len(new.parameters) == len(old.parameters)


def _vector_of(parameters: tuple[Node, ...]) -> Node | None:
    """A function of `x_1, x_2` is also a function of the vector x."""
    stem = parameters[0].args[0] if parameters[1:] and parameters[0].kind == "sub" else None
    components = (
        Node("sub", (stem, number(place + 1))) for place in range(len(parameters)) if stem
    )
    return stem if tuple(components) == parameters else None


def _exposed(node: Node) -> Iterator[Node]:
    """The names that no derivative, integral, mean or optimum can take away."""
    if node.kind == "symbol":
        yield node
    elif node.kind in _ALGEBRA:
        for arg in node.args:
            yield from _exposed(arg)
    elif node.kind in ("sub", "upper") or (node.kind == "big" and node.text in ("sum", "prod")):
        yield from _exposed(node.args[0])


def _adds_noise(body: Node) -> bool:
    """In `y = Xw + ε` the y is observed, and later held fixed as data is."""
    return body.kind == "add" and bool(letters_in(body.args[-1]) & {"epsilon"})


class Knowledge:
    def __init__(self, document: Document) -> None:
        text = document.text
        has_sums = "_" in text or not text.isascii()
        indices, sizes = sum_letters(document) if has_sums else (frozenset(), frozenset())
        self.scope = Scope(
            document.notes, index_letters=indices, size_letters=sizes, exact=frozenset()
        )
        # The letters that formulas have used so far in this section.
        self.used: set[str] = set()
        self.decimals: set[str] = set()
        self.counters = indices | sizes
        # The names that have had more than one definition.
        self.reused: set[str] = set()
        # Definitions that last only to the end of the section, such as a value in an example.
        self.passing: set[Definition] = set()
        # The form that a defined name was last given, where that was not shown to be the same.
        self.latest: dict[Definition, Definition] = {}
        # The values that an update rule, not worked out in numbers, may since have changed.
        self.updated: set[Definition] = set()
        # The names whose definitions cannot be evaluated, with the letters that they depend on.
        self.opaque: dict[str, set[str]] = {}
        # The sections that the present one is part of, with the levels of their headings.
        self.enclosing = {0: 0}
        # The facts that a later declaration has dropped.
        self.lapsed: list[Assumption] = []
        # The definitions that an "in general" has left behind: their numbers were an example's.
        self.outgrown: set[Definition] = set()
        # The names that have just changed their meaning: what was shown of them is void.
        self.changed: set[str] = set()
        # Those that the latest definition replaced in so many words, and so left in no doubt.
        self.redeclared: set[str] = set()
        # The values that were found by solving a condition.
        self.solutions: dict[str, Node] = {}
        # The values that an iteration starts from.
        self.starts: dict[str, Node] = {}

    def __contains__(self, text: object) -> bool:
        return text in self.scope.index_letters or text in self.scope.size_letters

    def change(self, **fields: Any) -> None:
        self.scope = replace(self.scope, **fields)

    def is_current(self, section: int) -> bool:
        return section == self.scope.section or section in self.enclosing

    def open_section(self, heading: Section | None) -> list[Node]:
        """Returns the constraints that are now too old to be assumed outright."""
        scope, self.used = self.scope, set()
        self.redeclared = set()
        level = heading.level if heading else _DEEPEST
        self.enclosing = {each: own for each, own in self.enclosing.items() if own < level}
        self.enclosing[scope.section + 1] = (
            0 if heading and _SETS_UP.search(heading.title) else level
        )
        for each in self.passing:
            self._unfile(each)
        self.passing = set()
        for space in self.reused:
            # A name that keeps changing its meaning is not trusted for long.
            for each in scope.definitions.get(space, ()):
                if each.section < scope.section:
                    self._unfile(each)
                    self.opaque[space] = letters_in(each.body)
        aged = [
            each
            for each in scope.assumptions
            if each.section < scope.section and is_constraint(each.statement)
        ]
        lasting = tuple(each for each in scope.assumptions if each not in aged)
        self.change(section=scope.section + 1, ranks={}, assumptions=lasting)
        return [each.statement for each in aged if isinstance(each.statement, Node)]

    def head(self, node: Node) -> tuple[Name, tuple[Node, ...] | None] | None:
        """The name and the parameters, if the node is something that can be defined."""
        if node.kind != "apply":
            name = name_of(node, self)
            return (name, None) if name and name.text not in ("const", "1.bold", "0.bold") else None
        name, parameters = name_of(node.args[0], self), arguments_of(node)
        if name is None or not parameters:
            return None
        lone = len(node.args) == 2 and node.args[1].kind != "given"
        is_function = node.text == "(" and lone and (
            (name.text.partition("_")[0] == "E" and repr(parameters[0]) in ("w", "w.bold", "theta"))
            or (name.text == "p" and not self.scope.notes)
        )  # fmt: skip
        if (
            name.text.partition("_")[0] in _NEVER_DEFINED
            and not is_function
            and not (name.indices and lone and name.text in ("E", "p"))
        ):
            return None
        bases = [
            each.args[0] if each.kind == "power" and each.args[1].text == "2" else each
            for each in parameters
        ]
        if not all(name_of(each, self) for each in bases) or len(set(parameters)) < len(parameters):
            return None
        return name, parameters

    def definition_of(self, name: Name, parameters: tuple[Node, ...] | None) -> Definition | None:
        for definition in self.scope.definitions.get(name.space, ()):
            own = definition.name
            pairs = zip(own.indices, name.indices, strict=False)
            same = len(own.indices) == len(name.indices) and all(
                a == b or a.kind == "symbol" for a, b in pairs
            )
            overloads = parameters and len(parameters) != len(definition.parameters or parameters)
            if (
                same
                and not overloads
                and own.text == name.text
                and (
                    parameters is None or definition.parameters is not None or not self.scope.notes
                )
            ):
                return definition
        return None

    def define(
        self, name: Name, parameters: tuple[Node, ...] | None, body: Node, passing: bool = False
    ) -> bool:
        """False if, in notes, the body cannot be evaluated: the name is then left a free symbol."""
        if vector := _vector_of(parameters or ()):
            self.define(name, (vector,), body, passing)
        scope, space, self.redeclared = self.scope, name.space, set()
        late = space in self.used and space not in scope.definitions
        definition = Definition(
            name, parameters, body, scope.section, late or (scope.notes and _adds_noise(body))
        )
        if not scope.notes:
            self._file(space, definition)
            return True
        if (earlier := self.definition_of(name, parameters)) and earlier.body != body:
            self.reused.add(space)
            self.changed.add(space)
        self.change(
            assumptions=tuple(
                each
                for each in scope.assumptions
                if each.section == scope.section or space not in subjects_of(each.statement)
            )
        )
        self._file(space, definition)
        if passing:
            self.passing.add(definition)
        self.opaque.pop(space, None)
        if self._can_evaluate(body):
            return True
        self._unfile(definition)
        self.opaque[space] = letters_in(body)
        if body.kind == "matrix" and len(body.args[0].args) > 1 and not name.indices:
            self.assume(Property("matrix", (Node("symbol", (), name.text),), body.start, body.end))
        return False

    def _can_evaluate(self, node: Node) -> bool:
        if node.kind == "set":
            return all(each.kind not in ("dots", "given") for each in node.args)
        resolver = Resolver(self.scope, Reading())
        resolver.written = (node,)
        try:
            term = resolver(node)
        except _UNUSABLE:
            return False
        # A tower of definitions from other sections is slow, and seldom what the writer means.
        is_local = all(each.section == self.scope.section for each in resolver.expanded)
        return is_local or term.size <= _LARGEST_TOWER

    def _unfile(self, definition: Definition) -> None:
        space = definition.name.space
        others = dict(self.scope.definitions)
        if kept := tuple(each for each in others.pop(space, ()) if each is not definition):
            others[space] = kept
        self.change(definitions=others)

    def reword(self, name: Name, parameters: tuple[Node, ...] | None, form: Node) -> None:
        """A chain that opened with the name has ended in this form."""
        if name.space in self.reach_of(form):
            return
        if definition := self.definition_of(name, parameters):
            if form != definition.body:
                self.latest[definition] = replace(definition, body=form)
        elif name.space in self.opaque:
            self.define(name, parameters, form)

    def with_latest_forms(self, scope: Scope, *nodes: Node) -> Scope | None:
        changed = {
            space: tuple(self.latest.get(each, each) for each in definitions)
            for space in self.reach_of(*nodes)
            if not self.latest.keys().isdisjoint(definitions := scope.definitions.get(space, ()))
        }
        return replace(scope, definitions={**scope.definitions, **changed}) if changed else None

    def _file(self, space: str, definition: Definition) -> None:
        earlier = [
            each
            for each in self.scope.definitions.get(space, ())
            if not _overrides(definition, each)
        ]
        self.change(
            definitions={
                **self.scope.definitions,
                space: (definition, *earlier[:_MOST_DEFINITIONS]),
            }
        )

    def allow(self, definition: Definition, slack: Any) -> None:
        self._file(definition.name.space, replace(definition, slack=slack))

    def model(self, head: Node, body: Node) -> bool:
        """Files a formula for a probability, if that is what `head = body` is."""
        stem = head.args[0] if head.kind == "apply" else head
        if head.kind != "apply" or unsubscripted(stem).text not in _CHANCE:
            return False
        if any(part.kind == "apply" and part.args[0].text in _CHANCE for part in walk(body)):
            return False
        if not letters_in(body) & letters_in(*head.args[1:]):
            return False
        self._file(MODELS, Definition(Name(MODELS), (head,), body, self.scope.section))
        return True

    def reach_of(self, *nodes: Node) -> frozenset[str]:
        """The letters in the nodes, and in the definitions that they use."""
        letters = letters_in(*nodes)
        waiting = list(letters)
        while waiting:
            for definition in self.scope.definitions.get(waiting.pop(), ()):
                more = letters_in(definition.body) - letters
                letters |= more
                waiting += more
        return frozenset(letters)

    def declared(self) -> set[str]:
        """The letters that some assumption speaks of."""
        return set().union(*(each.letters for each in self.scope.assumptions))

    def telling(self, letters: Iterable[str]) -> set[str]:
        """Those of the letters by which two formulas may be about the same thing."""
        return set(map(base_letter, letters)) - _UNINFORMATIVE - self.counters

    def is_lopsided(self, left: Node, right: Node) -> bool:
        """A free letter stands once, in plain algebra: no sign or factor can make it cancel."""
        tied = (each.letters for each in self.scope.assumptions if is_equation(each.statement))
        fixed = _NO_VARIABLES.union(self.counters, self.scope.definitions, *tied)
        for one, other in ((left, right), (right, left)):
            lone = letters_in(*_exposed(one)) - fixed - self.reach_of(other)
            if not lone:
                continue
            written = [space_of(part.text) for part in walk(one) if part.kind == "symbol"]
            defined = (each for each in written if each in self.scope.definitions)
            lone -= self.reach_of(*map(symbol, defined))
            if any(written.count(each) == 1 for each in lone):
                return True
        return False

    def assumption(self, statement: Node | Property) -> Assumption:
        nodes = (
            (*statement.subjects, *statement.given)
            if isinstance(statement, Property)
            else (statement,)
        )
        if (
            isinstance(statement, Node)
            and statement.kind == "chain"
            and statement.args[1].text == "∈"
        ):
            nodes = statement.args[:1] if statement.args[2].kind == "power" else nodes
        if is_of_reals(statement) and not self._is_renamed(*nodes):
            # The shape of a formula says nothing of its parts.
            return Assumption(statement, frozenset(letters_in(*nodes)), self.scope.section)
        return Assumption(statement, self.reach_of(*nodes), self.scope.section)

    def _is_renamed(self, *nodes: Node) -> bool:
        definitions = self.scope.definitions
        return any(
            name_of(each.body)
            for space in letters_in(*nodes)
            for each in definitions.get(space, ())
        )

    def assume(self, statement: Node | Property) -> bool:
        """False if, in notes, no use can be made of it."""
        if isinstance(statement, Property) and statement.name == "log base":
            self.change(log_base=statement.subjects[0])
            return True
        if self.scope.notes:
            if not self._can_assume(statement):
                return False
            self._declare_afresh(statement)
        kept = self.scope.assumptions[-_MOST_ASSUMPTIONS:]
        if self.scope.notes:
            kept = tuple(each for each in kept if not replaces(statement, each.statement))
        self.change(assumptions=(*kept, self.assumption(statement)))
        return True

    def _declare_afresh(self, statement: Node | Property) -> None:
        """`z ∈ S` takes the name back from what another section said of it."""
        if isinstance(statement, Property):
            if statement.name in ("scalar", "vector", "matrix", "square"):
                self.release(Release(statement.subjects))
        elif is_law(statement):
            self._lapse(
                names_of(statement),
                lambda old: self._is_older(old) and isinstance(old.statement, Node),
            )
        elif statement.args[1].text == "∈":
            subject = statement.args[0]
            if subject.kind == "symbol":
                self.release(Release((subject,)))
            is_free_now = subject.kind == "symbol" and subject.text.islower()
            for each in (
                self.scope.definitions.get(space_of(subject.text), ()) if is_free_now else ()
            ):
                if each.section != self.scope.section and not each.parameters:
                    self._unfile(each)

    def _is_older(self, fact: Assumption) -> bool:
        return fact.section != self.scope.section

    def release(self, release: Release) -> None:
        self._lapse(
            letters_in(*release.subjects),
            lambda old: (
                self._is_older(old)
                or (isinstance(old.statement, Property) and old.statement.name in release.denied)
            ),
        )

    def generalise(self, side: Node) -> None:
        self.release(Release((side,)))
        definitions = self.scope.definitions
        self.outgrown.update(*(definitions.get(space, ()) for space in self.reach_of(side)))

    def _lapse(self, names: set[str], is_dropped: Callable[[Assumption], bool]) -> None:
        """Drops facts about the names, but not their shapes."""
        names, facts = names - self.counters, self.scope.assumptions
        dropped = [
            each
            for each in facts
            if is_dropped(each)
            and not is_shape(each.statement)
            and names & names_of(each.statement)
        ]
        if dropped:
            self.lapsed = [*self.lapsed, *dropped][-_MOST_DEFINITIONS:]
            self.change(assumptions=tuple(each for each in facts if each not in dropped))

    def _can_assume(self, statement: Node | Property) -> bool:
        resolver = Resolver(self.scope, Reading())
        try:
            if isinstance(statement, Property):
                assume_property(resolver, statement)
            else:
                resolver.written = (statement,)
                assume_relation(resolver, statement)
        except _UNUSABLE:
            return False
        return True

    def remember(self, ranks: dict[Symbol, int]) -> None:
        fresh = {
            symbol: rank
            for symbol, rank in ranks.items()
            if rank and symbol not in self.scope.ranks
        }
        if fresh:
            self.change(ranks={**self.scope.ranks, **fresh})

    def see_decimals(self, node: Node, exact: bool) -> set[str]:
        """A decimal is exact if it is so where it first appears. Returns the new ones."""
        fresh = {
            part.text for part in walk(node) if part.kind == "number" and not part.text.isdigit()
        } - self.decimals
        self.decimals |= fresh
        if exact:
            self.hold_exact(fresh)
        return fresh

    def hold_exact(self, decimals: set[str]) -> None:
        if decimals:
            self.change(exact=(self.scope.exact or frozenset()) | decimals)
