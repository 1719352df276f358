"""Every spelling of every sign and word, and the token that it stands for."""
# ruff: noqa: SIM905

GREEK = dict(
    zip(
        "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
        "upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell "
        "hbar emptyset".split(),
        "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩℓℏ∅",
        strict=True,
    )
)
_GREEK_VARIANTS = {
    "epsilon": r"\varepsilon ϵ varepsilon eps",
    "phi": r"\varphi ϕ varphi",
    "theta": r"\vartheta ϑ",
    "rho": r"\varrho",
    "sigma": r"\varsigma",
    "kappa": r"\varkappa",
    "lambda": "lamda lam",
    "mu": "µ",
    "Delta": r"∆ \triangle",
    "emptyset": r"\varnothing",
    "i": r"\imath",
    "j": r"\jmath",
    "R.bb": r"\R \Re \Reals \RR",
    "N.bb": r"\N",
    "Z.bb": r"\Z",
    "E.bb": r"\E",
    "P": r"\Pr Pr Prob",
    "const": "const constant Const cst 常数 常量 常數",
}

_FUNCTION_SPELLINGS = {
    **dict.fromkeys(
        "exp log ln lg sqrt cbrt sin cos tan cot sec csc sinh cosh tanh coth sech csch abs floor "
        "ceil factorial binom det diag rank inv sigmoid softmax relu softplus logit erf norm "
        "transpose indicator arccot dot".split(),
        "",
    ),
    "arcsin": "asin",
    "arccos": "acos",
    "arctan": "atan",
    "arsinh": "asinh arcsinh",
    "arcosh": "acosh arccosh",
    "artanh": "atanh arctanh",
    "sign": "sgn",
    "tr": "trace",
    "Var": "variance",
    "Cov": "",
    "Corr": "",
}
FUNCTIONS = frozenset(_FUNCTION_SPELLINGS)
# These are functions only before a bracket: `rank` or `var` alone is a variable.
NEED_BRACKETS = frozenset(
    {"rank", "norm", "logit", "Var", "Cov", "Corr", "indicator", "inv", "dot"}
)
INVERSES = {
    **{name: "arc" + name for name in ("sin", "cos", "tan", "cot")},
    **{name: "ar" + name for name in ("sinh", "cosh", "tanh")},
    "sigmoid": "logit",
}

RELATIONS = {
    "=": "== ＝",
    "≠": r"\ne \neq != <>",
    "<": r"\lt",
    ">": r"\gt",
    "≤": r"\le \leq \leqslant \leqq <= ⩽ ≦",
    "≥": r"\ge \geq \geqslant \geqq >= ⩾ ≧",
    "≈": r"\approx \simeq \approxeq \thickapprox \cong \doteq ~= ~~ ≃ ≅ ≒ approx",
    "∝": r"\propto \varpropto propto",
    ":=": r"\coloneqq \coloneq \triangleq \defeq ≔ ≜ ≝",
    "=:": r"\eqqcolon ≕",
    "≡": r"\equiv",
    "←": r"\leftarrow \gets \longleftarrow \larr <- ⟵",
    "→": r"\to \rightarrow \longrightarrow \mapsto \downarrow \rarr -> --> ⟶ ↦",
    "∈": r"\in \isin in ∊",
    "∉": r"\notin",
    "⊂": r"\subset",
    "⊆": r"\subseteq",
    "~": r"\sim \thicksim ∼",
    "⊥": r"\perp \bot \indep \Perp ⟂ ⫫ _|_",
    "≻": r"\succ",
    "⪰": r"\succeq \succcurlyeq ≽",
    "≺": r"\prec",
    "⪯": r"\preceq \preccurlyeq ≼",
    "≪": r"\ll <<",
    "≫": r"\gg >>",
    "⇒": r"\Rightarrow \implies \Longrightarrow \rArr => ==> ⟹",
    "⇔": r"\Leftrightarrow \iff \Longleftrightarrow \leftrightarrow <=> <==> ⟺ ↔",
    "⇐": r"\Leftarrow \impliedby \Longleftarrow ⟸",
}
OPERATORS = {
    "⊙": r"\odot .*",
    "∘": r"\circ ○",
    "⊗": r"\otimes",
    "⊘": r"\oslash",
    "⊕": r"\oplus",
    "∪": r"\cup",
    "∩": r"\cap",
    "∖": r"\setminus \backslash",
    "∧": r"\wedge \land",
    "∨": r"\vee \lor",
    "mod": r"\bmod \mod",
}
_BIG = {
    "sum": r"\sum ∑ Sum",
    "prod": r"\prod ∏",
    "max": r"\max Max maximize maximise",
    "min": r"\min Min minimize minimise",
    "sup": r"\sup",
    "argmax": r"\argmax",
    "argmin": r"\argmin",
    "lim": r"\lim",
}
_PUNCTUATION = {
    "+": "",
    "-": "− – —",
    "±": r"\pm +/-",
    "/": r"\div ÷ ∕ ⁄ \slash",
    "^": "** ˆ",
    "_": "",
    "(": r"\lparen",
    ")": r"\rparen",
    "[": r"\lbrack \llbracket 【 ⟦",
    "]": r"\rbrack \rrbracket 】 ⟧",
    r"\{": r"\lbrace",
    r"\}": r"\rbrace",
    "⟨": r"\langle \lang 〈",
    "⟩": r"\rangle \rang 〉",
    "⌊": r"\lfloor",
    "⌋": r"\rfloor",
    "⌈": r"\lceil",
    "⌉": r"\rceil",
    "|": r"\vert \mid \lvert \rvert ∣ │",
    "‖": r"\| \Vert \lVert \rVert \parallel ∥",
    ",": "、",
    ";": "",
    ":": r"\colon",
    ".": "。",
    "'": r"\prime ′ ’ ‘",
    "!": "",
    "%": r"\%",
    "&": "",
    "⊤": r"\top \intercal",
    "†": r"\dagger",
    "∂": r"\partial \part partial 𝜕",
    "∇": r"\nabla \triangledown \bigtriangledown nabla grad ▽ 𝛁",
    "∫": r"\int int integral",
    "∞": r"\infty \infin inf infty infinity oo",
    "…": r"\dots \ldots \cdots \vdots \ddots \dotsb \dotsc \dotsm ... .. ⋯ ⋮ ⋱ ···",
    "√": r"\sqrt",
    "¬": r"\neg \lnot",
    "frac": r"\frac \dfrac \tfrac \cfrac \nicefrac \sfrac",
    "choose": r"\binom \dbinom \tbinom",
    "row": r"\\ \cr \newline",
    "gap": r"\quad \qquad",
}
_TIMES = {
    "*": r"\ast \star ∗ @",
    "·": r"\cdot \bullet \cdotp \centerdot ⋅ ∙ • ・",
    "×": r"\times ✕",
}
ACCENTS = {
    "hat": r"\hat \widehat",
    "bar": r"\bar \overline",
    "tilde": r"\tilde \widetilde",
    "vec": r"\vec \overrightarrow",
    "dot": r"\dot",
    "ddot": r"\ddot",
    "check": r"\check",
}
COMBINING = dict(zip(ACCENTS, "\u0302\u0304\u0303\u20d7\u0307\u0308\u030c", strict=True))
_LOGIC_WORDS = {"for all": r"\forall ∀", "exists": r"\exists ∃", "hence": r"\therefore ∴"}


def _spellings(kind: str | None, table: dict[str, str]) -> dict[str, tuple[str, str]]:
    return {
        spelling: (kind or meaning, meaning)
        for meaning, others in table.items()
        for spelling in (meaning, *others.split())
    }


# spelling -> (token kind, token text)
SIGNS = {
    **_spellings(None, _PUNCTUATION),
    **_spellings("rel", RELATIONS),
    **_spellings("op", OPERATORS),
    **_spellings("*", _TIMES),
    **_spellings("big", _BIG),
    **_spellings("accent", ACCENTS),
    **_spellings("words", _LOGIC_WORDS | {"because": r"\because ∵"}),
    **_spellings("name", {name: f"\\{name} {sign}" for name, sign in GREEK.items()}),
    **_spellings("name", _GREEK_VARIANTS),
    **{
        variant: ("fn", name)
        for spelling, (_, name) in _spellings("fn", _FUNCTION_SPELLINGS).items()
        for variant in (spelling, spelling.lower(), spelling.capitalize(), "\\" + spelling)
    },
    **{rf"\var{name}": ("name", name) for name in GREEK if name[0].isupper()},
    **{sign: ("name", sign) for sign in "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    **dict.fromkeys(("ReLU", "ReLu", "RELU"), ("fn", "relu")),
    **dict.fromkeys(("∓", r"\mp"), ("±", "∓")),
    r"\binom": ("choose", "choose"),
    r"\sqrt": ("√", "√"),
    r"\inf": ("big", "inf"),
    r"\bigcup": ("big", "union"),
    r"\bigcap": ("big", "intersection"),
    r"\arg": ("name", "arg"),
    r"\dim": ("name", "dim"),
    r"\ker": ("name", "ker"),
    r"\_": ("_", "_"),
}
SIGNS |= {"dot": ("fn", "dot"), r"\dot": ("accent", "dot")}
for _word in ("row", "gap", "choose", "check", "ddot"):
    del SIGNS[_word]

FONTS = {
    command: font
    for font, commands in {
        "bold": r"\mathbf \boldsymbol \bm \pmb \bold \mathbfit \symbf \boldmath \bf",
        "cal": r"\mathcal \mathscr \mathfrak \cal \scr",
        "bb": r"\mathbb \mathds \mathbbm \Bbb",
        "upright": r"\mathrm \mathsf \mathtt \mathit \operatorname \rm \sf \tt \it",
    }.items()
    for command in commands.split()
}
FONT_SWITCHES = frozenset(r"\bf \cal \scr \rm \sf \tt \it \boldmath".split())
TEXT_COMMANDS = frozenset(
    r"\intertext \text \textrm \textit \textbf \textsf \texttt \textnormal \textup \textsc \mbox \hbox".split()
)
SPACES = frozenset((*r"\, \; \: \> \thinspace \enspace \space \medspace".split(), "\\ ", "\\\n"))
SILENT = frozenset(
    r"\! \displaystyle \textstyle \scriptstyle \scriptscriptstyle \limits \nolimits \nonumber "
    r"\notag \hline \hfill \small \large \Large \LARGE \huge \Huge \normalsize \footnotesize \tiny "
    r"\scriptsize \allowbreak \mathstrut \strut \qed \qedhere \square \blacksquare \Box \checkmark "
    r"\relax \protect \xspace \- \/ $ ∎ □ ✓ ① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨ ⑩".split()
)
SIZES = frozenset(
    [r"\left", r"\right", r"\middle"]
    + [rf"\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", *"lrm")]
)
# Commands whose first argument is no part of the maths.
DROP_ARGUMENT = frozenset(
    r"\label \tag \eqref \ref \color \textcolor \colorbox \hspace \vspace \phantom \vphantom "
    r"\hphantom \mspace \cite \footnote \cancelto \textcircled".split()
)
# Commands that only decorate or space their argument.
KEEP_ARGUMENT = frozenset(
    r"\mathop \mathrel \mathbin \mathord \mathopen \mathclose \mathnormal \boxed \fbox \underline "
    r"\ensuremath \smash \mathclap \mathllap \mathrlap \cancel \bcancel \xcancel \lefteqn "
    r"\underbrace \overbrace \underbracket \substack".split()
)

# Runs of letters that are one name wherever they stand, not a product.
NAMES = frozenset(
    "TP TN FP FN TPR TNR FPR FNR PPV NPV AUC ROC MSE RMSE MAE RSS SSE SST SSR TSS ESS KL ELBO IG "
    "NLL MAP MLE BIC AIC IoU IV lr acc err cost Ent pdf cdf pmf arg dim Bin Ber Bern Dir Cat Poi "
    "SS Gam Unif Beta net out obj std avg new old len iid psd spd PSD SPD".split()
)
# Bare words that are prose, so that a line of plain text can mix the two.
PROSE = frozenset(
    "let given assume assuming suppose where set since because if iff when whenever for all any "
    "each every and or then now so thus hence therefore otherwise else is are be with we the of to "
    "that such an as on not has have get use define denote also both it from by using".split()
)
UNITS = frozenset("bit bits nat nats byte bytes points samples times".split())
MATRICES = {
    "matrix": "",
    "smallmatrix": "",
    "array": "",
    "pmatrix": "()",
    "bmatrix": "[]",
    "Bmatrix": "{}",
    "vmatrix": "||",
    "Vmatrix": "‖‖",
}

PROBABILITIES = frozenset(("P", "p", "P.bb", "q", "Q"))
# A policy is one too.
DENSITIES = PROBABILITIES | {"pi"}
