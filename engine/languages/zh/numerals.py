"""Find the quantities that Chinese text writes in characters."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

import regex

from engine.languages.language import NumberWord

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_PLACES = {"十": 10, "百": 100, "千": 1000}
_MYRIADS = {"亿": 10**8, "万": 10**4}

# The 千 of 三千克 belongs to the unit, but that of 一万五千米 does not.
_NUMERAL = "(?:[零〇一二两三四五六七八九十百万亿]|(?<=万.)千|千(?![克米瓦卡]))"
_WHOLE = f"{_NUMERAL}++"
_DECIMAL = f"{_WHOLE}(?:点[零〇一二三四五六七八九]++(?![十刻]|分(?![钟米]))[万亿]?+)?+"
_ONE_TO_NINE = "[一二两三四五六七八九]"


def cardinal(text: str) -> Fraction | None:
    """The value of a whole or decimal numeral, or None when it is none (三四, 千万, 二〇二四)."""
    whole, _, decimals = text.partition("点")
    value = 0 if whole in ("零", "〇") else _whole(whole)
    if value is None:
        return None
    digits = "".join(str(_DIGITS[digit]) for digit in decimals if digit in _DIGITS)
    return Fraction(f"{value}.{digits}") * _MYRIADS.get(decimals[-1:], 1)


def _whole(text: str, above: int = 0) -> int | None:
    """Read what follows the place `above`, or a whole numeral when that is 0."""
    if above and not text:
        return 0
    if above and text in _DIGITS:
        return _DIGITS[text] * above // 10  # 一百二 is 120
    if above:
        text = text.lstrip("零〇")
    for mark, place in (_MYRIADS | dict(reversed(_PLACES.items()))).items():
        head, found, tail = text.partition(mark)
        if not found:
            continue
        times = (
            _whole(head) if mark in _MYRIADS else _DIGITS.get(head, 1 if text[0] == "十" == mark else None)
        )
        rest = _whole(tail, place)
        if not times or rest is None or rest >= place:
            return None
        return times * place + rest
    return _DIGITS.get(text) or None


class NumeralReader:
    """Reads with the word lists under `numbers` in the lexicon."""

    def __init__(self, lists: Mapping[str, Any]) -> None:
        def either(key: str) -> str:
            return f"(?:{'|'.join(sorted(lists[key].split(), key=len, reverse=True))})"

        self._fixed = {word: Fraction(value) for word, value in lists["fixed"].items()}
        counter = f"(?!{either('not_counters')})(?:{either('units')}|{either('counters')})"
        dozen = f"打(?!{either('after_verb_da')})"
        self._counter = regex.compile(f"{counter}|{dozen}")
        self._unit = regex.compile(f"(?!{either('not_counters')}){either('units')}")
        self._label = regex.compile(f"{either('labels')}|几|[多余来]{counter}")
        self._in_sum = regex.compile(
            rf"(?<={either('before_operand')}).(?:{either('after_operand')}|\P{{L}}|$)"
            rf"|(?<!\p{{L}}).{either('operators')}(?:\d|{_NUMERAL})"
        )
        no_quantity = "|".join(
            (
                "《[^《》]*》",
                either("look_alikes"),
                f"(?<![每\\d]|{_NUMERAL}){either('names')}",
                f"(?:第|几|(?<!分)之){_WHOLE}",
                f"{either('weekdays')}[一二三四五六](?!十|{either('in_a_week')})",
                r"(?<=\d)[十百千万亿]++",
                f"{_WHOLE}分之(?:几|多少)",
                r"十分(?![之钟米钱])(?=\p{Han})",
            )
        )
        self._pattern = regex.compile(
            "|".join(
                (
                    r"(?P<scale>(?<=\d)[百千万亿]++(?![克米瓦卡帕分]))",  # 3万 is read as 3 and 10000
                    f"(?:{no_quantity})(*SKIP)(*FAIL)",
                    f"(?P<fixed>{'|'.join(self._fixed)})",
                    f"(?:(?P<mixed>{_WHOLE})又)?(?P<below>{_WHOLE})分之(?P<above>{_DECIMAL})",
                    f"(?P<tenths>{_ONE_TO_NINE})(?:点?(?P<hundredths>{_ONE_TO_NINE}))?折(?![叠扇纸])",
                    f"(?P<tenths>{_ONE_TO_NINE})成(?![人为员绩本功年群长都])"
                    f"(?P<hundredths>{_ONE_TO_NINE}(?!{_NUMERAL}|{counter}))?",
                    f"(?P<dozen>[一半]{dozen}|(?<=\\d|{_NUMERAL}|半){dozen})",
                    f"(?P<and_half>{_WHOLE})个半(?![圆径导岛])",
                    f"(?P<half>半(?={counter})|(?<=(?:\\d|{_NUMERAL})(?:个|{either('units')}))半(?![圆径导岛]))",
                    f"(?P<plain>{_DECIMAL})",
                )
            )
        )

    def read(self, text: str) -> Iterator[NumberWord]:
        for found in self._pattern.finditer(text):
            value = self._value(found)
            if value is not None:
                yield NumberWord(found.start(), found.end(), value)

    def _value(self, found: regex.Match[str]) -> Fraction | None:
        if found["scale"]:
            return cardinal("一" + found["scale"])
        if found["fixed"]:
            return self._fixed[found["fixed"]]
        if found["below"]:
            return _fraction(found["mixed"] or "零", found["above"], found["below"])
        if found["tenths"]:
            return Fraction(10 * _DIGITS[found["tenths"]] + _DIGITS[found["hundredths"] or "零"], 100)
        if found["dozen"]:
            return Fraction(6 if found["dozen"] == "半打" else 12)
        if found["and_half"]:
            return _fraction(found["and_half"], "一", "二")
        if found["half"]:
            return Fraction(1, 2)
        return cardinal(found["plain"]) if self._is_quantity(found) else None

    def _is_quantity(self, found: regex.Match[str]) -> bool:
        word, text, end = found[0], found.string, found.end()
        if self._label.match(text, end):
            return False
        if len(word) > 1:
            return True
        if word == "一":  # not lone in 一年半
            unit = self._unit.match(text, end)
            return unit is not None and text.startswith("半", unit.end())
        # Things are counted with 两, so 二 before a measure word is a label: 二组, 二队.
        counters = self._unit if word in "二零〇" else self._counter
        return bool(counters.match(text, end) or self._in_sum.match(text, found.start()))


def _fraction(*parts: str) -> Fraction | None:
    """From a whole part, a numerator and a denominator. Here 百 may stand for 一百."""
    whole, above, below = (cardinal("一" + part if part in ("百", "千", "万") else part) for part in parts)
    if whole is None or above is None or not below:
        return None
    return whole + above / below
