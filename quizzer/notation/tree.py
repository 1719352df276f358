r"""The expression tree: one node class, told apart by `kind`.

Brackets leave no node of their own. In the table, `kind"text"(args)` is a node.

| Written                           | Node                                                       |
| --------------------------------- | ---------------------------------------------------------- |
| `0.50`, `1e-3`; `75%`             | number"0.50" (digits kept, never signed); percent(75)      |
| `x`, `λ`, `\mathrm{TP}`, `e`, `π` | symbol"x", "lambda", "TP", "e", "pi" (see `marks`)         |
| `\hat{\mathbf{w}}`, `w^*`, `ℝ`    | symbol"w.bold.hat", "w.star", "R.bb"; also "1.bold"        |
| `∞`; `\cdots`; `const`            | infinity; dots; symbol"const"                              |
| `\text{if any}`                   | words"if any"                                              |
| `a - b + c`; `-a b`; `a ± b`      | add(a, neg(b), c); neg(mul(a, b)); add(a, plusminus(b))    |
| `a b`; `a * b`, `a · b`, `a × b`  | mul""(a, b); mul"*", mul"·", mul"×", which bind looser     |
| `\frac{a}{b}`, `a/b`              | div(a, b)                                                  |
| `1/2x`                            | mul(div"?"(1, 2), x): ambiguous, see `other_reading`       |
| `\log p q`; `\log p/q`            | call(mul"?"(p, q)); div"log?"(call(p), q): ambiguous too   |
| `x^-1/2`                          | div"power?"(power(x, neg(1)), 2): ambiguous too            |
| `a^b`, `A^{-1}`; `x^(i)`          | power(a, b), power(A, neg(1)); power"("(x, i), maybe index |
| `x^\top`, `xᵀ`; `x^T`             | transpose(x); transpose"T"(x), which may be a power        |
| `x_i`, `x1`, `W_{ij}`, `S_B`      | sub(x, i), sub(x, 1), sub(W, i, j), sub(S, B)              |
| `x^{(i)}`, `x_j^{(i)}`            | upper(x, i), upper(sub(x, j), i): `sub` is always inside   |
| `f'`, `X'`; `\overline{a b}`      | prime(f), prime(X); accent"bar"(a b)                       |
| `f(x, y)`, `a(b + c)`, `E[X]`     | apply"("(f, x, y), apply"["(E, X): see `settle_calls`      |
| `P(a, b | c)`; `N(x; m, v)`       | apply(P, given"|"(list(a, b), list(c))); given";" likewise |
| `E_{x ~ p}[f]`; `KL(p ‖ q)`       | apply(sub(E, x ~ p), f); apply(KL, given"‖"(…))            |
| `\sin x`, `tr(A)`, `max(a, b)`    | call"sin"(x): the names are in `vocabulary.FUNCTIONS`      |
| `log x`, `ln x`, `log_2 x`        | call"log"(x), call"ln"(x), call"log"(x, 2)                 |
| `√x`, `\sqrt[3]{x}`, `n!`         | call"sqrt"(x), call"root"(x, 3), call"factorial"(n)        |
| `\binom{n}{k}`, `⌊x⌋`, `Var(X)`   | call"binom"(n, k), call"floor"(x), call"Var"(X)            |
| `1[a = b]`, `\mathbb{I}(a = b)`   | call"indicator"(a = b)                                     |
| `|x|`; `‖x‖`, `‖A‖_F`; `⟨x, y⟩`   | abs(x); norm(x), norm(A, F); inner(x, y)                   |
| `a ⊙ b`, `A ∪ B`                  | binary"⊙"(a, b); also ∘ ⊗ ⊘ ⊕ ∪ ∩ ∖ ∧ ∨ and "mod"          |
| `¬a`                              | call"not"(a)                                               |
| `\sum_{i=1}^n b`                  | big"sum"(b, i = 1, n); also "prod", "union", "intersection"|
| `\sum_i b`, `\sum_{x ∈ D} b`      | big"sum"(b, i, NOTHING), big"sum"(b, x ∈ D, NOTHING)       |
| `\sum_{i,j} b`; `\sum b`          | big"sum"(b, list(i, j), NOTHING); (b, NOTHING, NOTHING)    |
| `argmax_w b`, `\min_{w,b} f`      | big"argmax"(b, w, NOTHING); "argmin" "max" "min" "sup" "inf"|
| `\lim_{t \to 0^+} b`              | limit"+"(b, t, 0); the text is "", "+" or "-"              |
| `\int_a^b f dx`                   | integral(f, x, a, b); a missing part is NOTHING            |
| `dL/dw`, `∂L/∂w`, `d/dw L`        | derivative"d"(L, w), derivative"∂"(L, w)                   |
| `∂²J/∂a∂b`, `d²y/dx²`             | derivative(J, a, b), derivative(y, x, x)                   |
| `∂f/∂x^T`                         | derivative(f, transpose(x))                                |
| `∇_w L`, `∇f`, `∇²_w L`           | gradient(L, w), gradient(f, NOTHING), hessian(L, w)        |
| `f |_{x=0}`, `[F]_a^b`            | at(f, x = 0, NOTHING), at(F, a, b)                         |
| `(a, b)`, `[a, b]`, `(0, 1]`      | tuple"()"(a, b), tuple"[]", tuple"(]": vector or interval  |
| `[1, 2; 3, 4]`, `pmatrix`         | matrix(list(1, 2), list(3, 4)); also `[[1, 2], [3, 4]]`    |
| `(a; b)`                          | matrix(list(a), list(b))                                   |
| `{-1, 1}`; `{x | x > 0}`          | set(neg(1), 1); set(given"|"(list(x), list(x > 0)))        |
| `cases`                           | cases(list(value, condition), list(value, NOTHING))        |
| `a, b` with no brackets           | list(a, b)                                                 |
| `a = b ≤ c`                       | chain(a, relation"="(), b, relation"≤"(), c)               |
| `x ∈ R^(n x d)`                   | chain(x, relation"∈", power(R, mul"×"(n, d)))              |

The relations are = ≠ < ≤ > ≥ ≈ ∝ := ≡ ← → ∈ ∉ ⊂ ⊆ ~ ⊥ ≻ ⪰ ≺ ⪯ ≪ ≫ ⇒ ⇔ ⇐.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from itertools import chain
from typing import Any


class Node:
    """Never changed once the parser has returned it. The span takes no part in equality."""

    __slots__ = ("_hash", "args", "end", "kind", "memo", "start", "text")
    __match_args__ = ("kind", "args", "text")

    def __init__(
        self, kind: str, args: tuple[Node, ...] = (), text: str = "", start: int = 0, end: int = 0
    ) -> None:
        self.kind = kind
        self.args = args
        self.text = text
        self.start = start
        self.end = end
        self._hash = 0
        self.memo: dict[object, Any] | None = None

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Node)
            and self.kind == other.kind
            and self.text == other.text
            and self.args == other.args
        )

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash((self.kind, self.text, self.args))
        return self._hash

    def __repr__(self) -> str:
        if self.kind in ("symbol", "number", "relation"):
            return self.text
        label = f'{self.kind}"{self.text}"' if self.text else self.kind
        return f"{label}({', '.join(map(repr, self.args))})" if self.args else label

    def rebuild(self, args: tuple[Node, ...]) -> Node:
        return Node(self.kind, args, self.text, self.start, self.end)

    def map(self, change: Callable[[Node], Node]) -> Node:
        """The same node with each child changed."""
        return self.rebuild(tuple([change(arg) for arg in self.args])) if self.args else self


NOTHING = Node("nothing")
DERIVATIVES = ("derivative", "gradient", "hessian")


def symbol(name: str) -> Node:
    return Node("symbol", (), name)


def number(digits: int | str) -> Node:
    text = str(digits)
    return Node("neg", (number(text[1:]),)) if text[0] == "-" else Node("number", (), text)


def letter(name: str) -> str:
    """A symbol's name with no font or accent: "w" for "w.bold.hat"."""
    return name.partition(".")[0]


def marks(name: str) -> list[str]:
    """Fonts (bold, cal, bb), then accents (hat, bar, tilde, vec, dot, star, plus, minus, change for Δx…)."""
    return name.split(".")[1:]


def unsubscripted(node: Node) -> Node:
    """The p of `p_θ`; any other node as it is."""
    return node.args[0] if node.kind == "sub" else node


def is_primed_call(node: Node) -> bool:
    """As `f'(x)` is."""
    return node.kind == "apply" and node.args[0].kind == "prime"


def remembered[T](function: Callable[[Node], T]) -> Callable[[Node], T]:
    """Keeps the result on the node: a definition is read again at every step that uses it."""

    @wraps(function)
    def recall(node: Node) -> T:
        memo = node.memo
        if memo is None:
            memo = node.memo = {}
        if function not in memo:
            memo[function] = function(node)
        found: T = memo[function]
        return found

    return recall


@remembered
def _below(node: Node) -> list[Node]:
    found, stack = [], list(node.args[::-1])
    while stack:
        node = stack.pop()
        found.append(node)
        if node.args:
            stack += node.args[::-1]
    return found


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, parents first, left to right."""
    return chain((node,), _below(node) if node.args else ())


@remembered
def _by_kind(node: Node) -> dict[str, list[Node]]:
    found: dict[str, list[Node]] = {}
    for part in walk(node):
        found.setdefault(part.kind, []).append(part)
    return found


def parts_of(kind: str, *nodes: Node) -> list[Node]:
    """The nodes of one kind, in the order of `walk`."""
    return [part for node in nodes for part in _by_kind(node).get(kind, ())]


def substitute(node: Node, replacements: Mapping[Node, Node]) -> Node:
    """Puts each replacement wherever its key stands, bound or not."""
    found = replacements.get(node)
    return found if found is not None else node.map(lambda arg: substitute(arg, replacements))
