"""What a teacher can ask of the numbers, and the test of each."""

from dataclasses import dataclass
from fractions import Fraction

MAX_TABLE = 12


@dataclass(frozen=True)
class Controls:
    limit: int = 1000  # no number, and no step on the way, is larger
    least: int = 0  # the largest of them is at least this
    factor: int = 12  # one side of each product, and each divisor or quotient, is at most this
    tables: tuple[int, ...] = ()  # each product and division comes from one of these times tables
    carrying: bool | None = None  # whether adding carries and subtracting borrows
    decimals: int = 0  # places in measured numbers
    like: bool | None = None  # whether fractions share a denominator

    def allows_product(self, left: Fraction, right: Fraction) -> bool:
        if left.denominator > 1 or right.denominator > 1:
            return True
        if self.tables:
            return any(a in self.tables and b <= MAX_TABLE for a, b in ((left, right), (right, left)))
        return min(left, right) <= self.factor


def carries(left: Fraction, right: Fraction) -> bool:
    """Whether adding two numbers in columns carries. Subtracting borrows just when adding back carries."""
    a, b = int(left * 100), int(right * 100)
    return sum(map(int, f"{a}{b}")) != sum(map(int, str(a + b)))
