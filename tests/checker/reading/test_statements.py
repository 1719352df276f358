"""Each case is a text and what is read from it, one statement after another."""

import json

import pytest

from quizzer.checker.reading import read
from quizzer.checker.statements import Chain, Property, Range, Unreadable
from quizzer.errors import QuizError
from quizzer.notation import to_unicode


def outline(text, format=None, macros=""):
    said = []
    for statement in read(text, format, macros).statements:
        if isinstance(statement, Chain):
            cues = [
                cue for cue in (statement.role, statement.connective) if cue not in ("", "claim")
            ]
            links = [f"{link.relation} {to_unicode(link.right)}" for link in statement.links]
            said.append(" ".join([*cues, to_unicode(statement.links[0].left), *links]))
        elif isinstance(statement, Property):
            given = [f"given {node}" for node in statement.given]
            said.append(" ".join([statement.name, *map(repr, statement.subjects), *given]))
        elif isinstance(statement, Range):
            said.append(f"{statement.index} from {statement.first} to {statement.last}")
        elif isinstance(statement, Unreadable):
            said.append("unreadable")
    return "; ".join(said)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a = b\n  = c  # why\n\n  <= d", "a = b = c ≤ d"),
        ("y = a +\n  b\n  - c = z", "y = a + b; −c = z"),
        ("let a, b > 0 and c != 0", "assume a > 0; assume b > 0; assume c ≠ 0"),
        ("let 0 < a, b < 1", "assume 0 < a; assume 0 < b; assume a < 1; assume b < 1"),
        ("let a in R, X random", "assume a ∈ R; random X"),
        ("assume x, y independent given h", "independent x y given h"),
        ("x is independent of y given z", "independent x y given z"),
        ("A positive semi-definite", "positive semidefinite A"),
        ("A is not symmetric", ""),
        ("|x| = x if x >= 0", "if x ≥ 0; |x| = x"),
        ("|x| = x, x > 0", "if x > 0; |x| = x"),
        ("let x > 0, then |x| = x", "assume x > 0; |x| = x"),
        ("设 x > 0，则 |x| = x", "assume x > 0; |x| = x"),
        ("s = n m where m = 2", "where m = 2; s = nm"),
        ("2x = 4\n=> x = 2\n<=> x - 2 = 0", "2x = 4; implies x = 2; iff x − 2 = 0"),
        ("x^2 = 4 => x = 2 or x = -2", "x² = 4; implies x ∈ {2, −2}"),
        ("x + y = 3, x - y = 1 => x = 2", "assume x + y = 3; x − y = 1; implies x = 2"),
        ("so a = b  (by parts)", "hence a = b"),
        ("1. Step one: a = b   (2)", "a = b"),
        ("x = 1,000 * 2 = 2,000 bits", "x = 1000·2 = 2000"),
        ("a_i = 0 for i = 1, ..., n", "i from 1 to n; aᵢ = 0"),
        ("wd = 2\ny = 3 wd", "wd = 2; y = 3 wd"),
        ("# logs are base 2", "log base 2"),
        ("a = (b\n= c", "a = ? = c"),
    ],
)
def test_plain_text(text, said):
    assert outline(text, "txt") == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Let $a > 0$. The area is given by $s = a^2$.", "assume a > 0; s = a²"),
        ("The training set has $n = 4$.", "n = 4"),
        ("Now let\n\n$$a = 1$$\n\nbe fixed.\n\n$$b = a$$", "assume a = 1; constant a; b = a"),
        ("Since $a > 0$, we have $|a| = a$.", "assume a > 0; |a| = a"),
        ("If $x > 0$, $|x| = x$. Also $y = 2$.", "if x > 0; |x| = x; y = 2"),
        ("Because sums are linear: $$a = b$$", "a = b"),
        ("Given $a > 0$, the area is $$s = a^2$$", "assume a > 0; s = a²"),
        ("Solving for $m$ leaves $$2m = 1$$", "2m = 1"),
        ("- Let $x > 0$\n\n$$a + x = b$$", "assume x > 0; a + x = b"),
        (r"Take an $n \times n$ symmetric matrix $W$.", "symmetric W"),
        ("固定 $a = 1$ 以及b=0，则有 $c = a + b$", "assume a = 1; assume b = 0; c = a + b"),
        ("Setting $b = 0$ gives $a + b = a$.", "if b = 0; hence a + b = a"),
        (r"$$x_i = y \ i = 1, \dots, m$$", "i from 1 to m; xᵢ = y"),
        (r"$$x_i = 2 fori=1,2,\dots,m$$", "i from 1 to m; xᵢ = 2"),
        (r"$$(1) \quad a = b \quad \leftarrow \text{expand}$$", "a = b"),
        (r"$$a + b = (c + d) e^2 （2.1）$$", "a + b = (c + d)e²"),
        (
            r"$$\begin{cases} 2x = 4 \\ x + y = 3 \end{cases} \Rightarrow y = 1$$",
            "assume 2x = 4; x + y = 3; implies y = 1",
        ),
        ("For the mean: $$m = 0$$", "m = 0"),
        ("当 $x<0$ 时，$|x|=-x$。所以 $y = 1$。", "if x < 0; |x| = −x; hence y = 1"),
        ("设计如下：$a = 1$。再令 $b = 2$ 得 $c = 3$。", "a = 1; assume b = 2; hence c = 3"),
        ("$$a = b$$\n\n其中 $b > 0$，$c$ 为常数。", "where b > 0; constant c; a = b"),
        (r"Let $A$ be an $n \times n$ invertible matrix.", "invertible A; matrix A"),
        ("给定 $c$ 时，$x$ 与 $y$ 条件独立。", "independent x y given c"),
        ("随机变量 $X$ 服从 $N(0, 1)$。", "random X; assume X ~ N(0, 1)"),
        ("> $$\n> a\n> = b\n> $$", "a = b"),
        ("- one \\(a = b\\)\n- two\n  \\[ c = d \\]", "a = b; c = d"),
        ("```math\na = b\n```\n```python\n$x = 1$\n```\n`$y = 2$`", "a = b"),
        ("It costs $5 and $10, so $a = b$.", "hence a = b"),
        ("$$a = b$$$$= c$$", "a = b = c"),
        ("The rate $= 3$.", ""),
        (r"| $P(y\|x) = 1$ |", "P(y | x) = 1"),
        (r"$$a = b \qquad c = d \ \ \ e = f \quad (3)$$", "a = b; c = d; e = f"),
        (r"$$a = b \cdots\cdots (1)$$", "a = b"),
        (r"$$\begin{aligned} a &= b & c &= d \end{aligned}$$", "a = b; c = d"),
        (
            r"$$\begin{aligned} a =& b \\ &- c \\ =& d &\textcircled{1} \end{aligned}$$",
            "a = b − c = d",
        ),
        (r"\begin{align} a &= \left(b \right. \\ & \left. + c\right) \end{align}", "a = b + c"),
        (r"$$a \overset{(1)}{=} b \quad \text{by } x = y$$", "a = b"),
        (r"$$\begin{array}{l}{a = b} \\ {= c}\end{array}$$", "a = b = c"),
        (r"$$\left\{\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}\right.$$", "a = 1; b = 2"),
        (r"$$x_i \ge 0 (i = 1, \dots, m)$$", "i from 1 to m; xᵢ ≥ 0"),
        (r"$$\min_w \quad w^2 \\ \text{s.t.} \quad w \ge 1$$", "assume w ≥ 1"),
        (r"$$\text{查准率} = 1$$", "查准率 = 1"),
        (r"(so $\left.x = 0\right)$", "hence x = 0"),
        (
            "<!-- quiz: assume A symmetric -->\n<!-- quiz: ignore -->\n$$1 = 2$$ $a = b$",
            "symmetric A; a = b",
        ),
        ("<!-- $1 = 2$ -->", ""),
    ],
)
def test_markdown(text, said):
    assert outline(text, "md") == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (r"\newcommand{\sq}[1]{\left(#1\right)^2} $y = \sq{a + b}$", "y = (a + b)²"),
        (r"\newcommand{\p}[2][2]{#2^{#1}} $\p{a} = \p[3]{b}$", "a² = b³"),
        (r"\def\v#1{\bar{#1}} $\v x = 1$ \renewcommand{\v}{z} $\v = 2$", "x̄ = 1; z = 2"),
        (r"\DeclareMathOperator{\Tr}{trace} $\Tr A = 1$", "tr(A) = 1"),
        (r"\newcommand{\a}{\a\a} $\a = 1$ $b = 2$", "unreadable; b = 2"),
        (r"\def\be{\begin{equation}} \def\ee{\end{equation}} \be a = b \ee", "a = b"),
        (r"$X \perp Y \mid Z$", "independent X Y given Z"),
        ("% $1 = 2$\n\\[ a = b % = c\n\\]", "a = b"),
        ("% quiz: ignore\n\\[ 1 = 2 \\]\n% quiz: let x > 0", "assume x > 0"),
        ("\\begin{verbatim}$1 = 2$\\end{verbatim} a\\\\[2pt] $b = 1$", "b = 1"),
    ],
)
def test_latex(text, said):
    assert outline(text, "tex") == said


def test_macros_from_another_file():
    assert outline(r"$\w = 1$", macros=r"\newcommand{\w}{\theta}") == "θ = 1"


def test_a_notebook_counts_lines_within_cells():
    cells = [
        {"cell_type": "markdown", "source": "# Title\ntext"},
        {"cell_type": "code", "source": ["x = '$1 = 2$'"]},
        {"cell_type": "markdown", "source": ["text\n", "so $a = b$"]},
    ]
    document = read(json.dumps({"cells": cells}), "ipynb")
    (chain,) = [statement for statement in document.statements if isinstance(statement, Chain)]
    assert document.place(chain.links[0].start) == (2, 7, 3)


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [1]}', "[" * 100_000])
def test_a_broken_notebook_is_refused(text):
    with pytest.raises(QuizError, match="notebook"):
        read(text, "ipynb")


@pytest.mark.parametrize(
    ("text", "format"),
    [("a = b # costs $1$", "txt"), ("Then $a = b$.", "md"), ("\\section{A}\n$a = b$", "tex")],
)
def test_the_format_is_guessed(text, format):
    assert read(text).format == format


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("$a = (b + c$", "never closed"),
        ("$(b + c = a$", "never closed"),
        (r"$\phi_{(}x) = 1$", "set as an index"),
        (r"$s = \sum_{i=1}^n x_j$", "runs over i"),
        ("$$ a = b\n\nThe text goes on here.", "never closed"),
        ("x 2 \\frac{x}{2} 2x\n" * 50, "50 in all"),
    ],
)
def test_a_likely_typo_gets_one_warning(text, words):
    (remark,) = read(text, "md").remarks
    assert words in remark.message.en


def test_a_command_without_its_backslash_gets_a_warning():
    document = read(r"$$\frac{a}{2} + \dfrac{a}{2} = frac{2a}{2}$$")
    assert [document.text[each.start : each.end] for each in document.remarks] == ["frac"]
