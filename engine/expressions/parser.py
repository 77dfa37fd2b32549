"""Read an expression as a teacher types it."""

import re

from engine.errors import GanithaError
from engine.expressions.tree import (
    REMAINDERS,
    UNKNOWNS,
    Expression,
    Operation,
    Variable,
    evaluate,
    nodes,
    operations,
    spelled_out,
    written,
)
from engine.typed import DIGITS, ascii_forms

MAX_LENGTH = 300
MAX_DEPTH = 20
MAX_DIGITS = 15

_SIGNS = str.maketrans("×✕✖∗·⋅∕−–—[]{}【】", "******/---()()()")
_TOKEN = re.compile(
    rf"""\s*(
        (?<![\d/])(?:\d+\ (?=\d+/\d))?\d+/\d+(?![\d.%/]|,\d{{3}})   # a fraction, perhaps mixed
      | (?:{DIGITS}|\.\d+)(?:\s*%)?
      | [Nn]\d+ | [A-Za-z]+ | \S
    )""",
    re.VERBOSE,
)
_LEVELS = (";", "=", "+-", "*/")


def parse(text: str) -> Expression:
    """Letters and `N0`, `N1`, … are numbers to draw. Raises `GanithaError` with the cause."""
    if len(text) > MAX_LENGTH:
        raise GanithaError(f"The expression is longer than {MAX_LENGTH} characters.")
    plain = re.sub(r"=\s*[?□_]*\s*$", "", ascii_forms(text).replace("÷", " / ").translate(_SIGNS))
    expression = _Parser(_tokens(plain), " ".join(text.split())).whole()
    if (
        isinstance(expression, Operation)
        and (expression.operator, expression.left) == ("=", UNKNOWNS[0])
        and not set(UNKNOWNS) & set(nodes(expression.right))
    ):
        expression = expression.right  # "x = 48 / 6" only names the answer
    refuse_misplaced(expression)
    for operation in operations(expression):
        divides = operation.operator in ("/", *REMAINDERS)
        if divides and not any(isinstance(node, Variable) for node in nodes(operation.right)):
            evaluate(Operation("/", written("1"), operation.right))
    return expression


def _tokens(text: str) -> list[str]:
    # In rem(100,200) the comma parts two numbers, where elsewhere it would group thousands.
    text = re.sub(r"(rem|divmod)\s*\(\s*(\d+),(\d+)\s*\)", r"\1(\2, \3)", text)
    tokens: list[str] = []
    for token in _TOKEN.findall(text):
        fraction = re.fullmatch(r"(?:(\d+) )?(\d+)/(\d+)", token)
        if fraction and not 0 < int(fraction[2]) < int(fraction[3]):  # 48/6 is a division
            tokens += [*filter(None, [fraction[1]]), fraction[2], "/", fraction[3]]
        else:
            tokens.append(token)
    return tokens


def refuse_misplaced(expression: Expression) -> None:
    system = isinstance(expression, Operation) and expression.operator == ";"
    sides = (
        [expression.left, expression.right] if system and isinstance(expression, Operation) else [expression]
    )
    for side in sides:
        equation = isinstance(side, Operation) and side.operator == "="
        inner = {operation.operator for operation in operations(side)[1:]}
        if inner & {"=", ";"} or (system and not equation):
            raise GanithaError("Give one equation, or two with ; between them, each with one = sign.")
        if "divmod" in inner:
            raise GanithaError("divmod gives two answers, so it cannot be part of a longer expression.")
        if equation and not set(UNKNOWNS) & set(nodes(side)):
            raise GanithaError("An equation needs the unknown x or y. For a sum, leave out = and the answer.")


class _Parser:
    def __init__(self, tokens: list[str], source: str) -> None:
        self.tokens, self.source = tokens[::-1], source
        self.equation = "=" in tokens
        self.depth = 0

    def error(self, cause: str) -> GanithaError:
        return GanithaError(f"Cannot read the expression “{self.source}”: {cause}.")

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def expect(self, sign: str) -> None:
        if self.peek() != sign:
            raise self.error(f"“{sign}” is missing")
        self.tokens.pop()

    def whole(self) -> Expression:
        expression = self.level(0)
        if self.tokens:
            raise self.error(f"“{self.peek()}” is out of place")
        return expression

    def level(self, level: int) -> Expression:
        if level == len(_LEVELS):
            return self.operand()
        left = self.level(level + 1)
        while sign := self.sign(_LEVELS[level]):
            left = Operation(sign, left, self.level(level + 1))
        return left

    def sign(self, signs: str) -> str:
        token = self.peek()
        if token and token in signs:
            return self.tokens.pop()
        if "*" not in signs or not token:
            return ""
        following = self.tokens[-2][0] if len(self.tokens) > 1 else ""
        if token in "xX" and (following.isalnum() or (following == "(" and not self.equation)):
            self.tokens.pop()  # the letter typed for a times sign
            return "*"
        return "*" if token == "(" or re.fullmatch("[A-Za-z]", token) else ""  # 2(a + b), 3x

    def operand(self) -> Expression:
        if not self.tokens:
            raise self.error("a number is missing")
        token = self.tokens.pop()
        if token == "(" or token in REMAINDERS:
            self.depth += 1
            if self.depth > MAX_DEPTH:
                raise GanithaError(f"The expression has brackets more than {MAX_DEPTH} deep.")
            inner = self.level(0) if token == "(" else self.function(token)
            self.expect(")")
            self.depth -= 1
            return inner
        if re.fullmatch(r"[A-Za-z]|[Nn]\d+", token):
            return Variable(token.lower() if token in "XY" else token)
        if not re.match(r"\.?[0-9]", token):
            raise self.error(f"“{token}” stands where a number or a single letter should")
        if sum(map(str.isdigit, token)) > MAX_DIGITS:
            raise self.error(f"a number has more than {MAX_DIGITS} digits")
        return written(re.sub(r",|\s+(?=%)", "", "0" + token if token[0] == "." else token))

    def function(self, name: str) -> Expression:
        self.expect("(")
        first = self.level(2)
        if name in ("rem", "divmod"):
            self.expect(",")
            return Operation(name, first, self.level(2))
        if not isinstance(first, Operation):
            first = spelled_out(first)
        if not isinstance(first, Operation) or first.operator != "/":
            raise self.error(f"{name} rounds a division, as in {name}(26 / 6)")
        return Operation(name, first.left, first.right)
