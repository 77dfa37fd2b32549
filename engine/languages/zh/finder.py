"""Who and what a Chinese opening speaks of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import regex

from engine.languages.finding import Finder, Found, Sketch, Span, gendered
from engine.languages.language import Noun, Person
from engine.languages.zh import LANGUAGE

_LONGEST = 5  # characters of a noun
_BREAK = regex.compile(r"[,。.;:!?]\s*")
_PLAN = regex.compile("计划|打算|准备(?!了)|[想要]")
_COMPARED = ("other", "over", "under", "times")
Traits = dict[str, str]


@dataclass(frozen=True)
class _Fact:
    """A clause, as 一只熊猫每天 (head) 大约吃 (said, of the verb 吃) 20 千克 (measure) 竹子 (noun)."""

    clause: str  # all that stands before the number
    head: str
    said: str = ""
    verb: str = ""
    noun: str = ""
    measure: str = ""
    end: int = 0


class _Likely(NamedTuple):
    measure: str
    noun: str
    loss: str
    gain: str


class ChineseFinder(Finder):
    @cached_property
    def _person(self) -> regex.Pattern[str]:
        surname, kin = f"[{self.words['surnames']}]", self.either("boy", "girl", "roles")
        return regex.compile(
            rf"(?:{self.either('not_names')})(*SKIP)(*FAIL)|(?P<role>(?:{surname}|农民|工人)?(?![他她])(?P<kin>{kin}))"
            rf"|(?<![\p{{Han}}--[和比给天]])(?:小\p{{Han}}|(?P<twice>\p{{Han}})(?P=twice)"
            rf"|(?:{self.either('long_surnames')}|{surname})\p{{Han}}{{1,2}}?|[{self.words['given']}]{{2}})"
            rf"(?={self.either('acts')}|\P{{Han}}|$)",
            regex.V1,
        )

    def people(self, text: str) -> Iterator[Found]:
        found = {each.start: each for each in self.listed(text) if isinstance(each.what, Person)}
        for match in self._person.finditer(text):
            known = self.look_up(match[0])
            if match["role"] or not isinstance(known, Noun):
                person = (
                    known if isinstance(known, Person) else Person(match[0], self.gender(match["kin"] or ""))
                )
                found.setdefault(match.start(), Found(*match.span(), person, bool(match["role"])))
        pronouns = regex.findall("(?<!其)[他她](?!们)", text)
        yield from gendered([found[start] for start in sorted(found)], set(map(self.gender, pronouns)))

    def counted(self, text: str, number: Span) -> Iterator[Found]:
        start = number[1] + text.startswith(" ", number[1])
        for word, concept in self.words["money"].items():
            if text.startswith(word, start):
                yield Found(start, start + len(word), self.language.nouns[concept], number=number)
                return
        for end in range(min(start + 4, len(text)), start, -1):
            typed = text[start:end]
            own = Noun("", "unit", typed) if typed in self.words["units"].split() else None
            noun = own or self._holders.get(typed) or self.look_up(typed.removeprefix("个"))
            if isinstance(noun, Noun) and (noun.kind == "unit" or typed in self._holders):
                if noun.kind == "unit" and "mw" not in noun.traits:
                    noun = replace(noun, traits={"written": typed})
                yield Found(start, end, noun, number=number)
                weighed = noun.kind == "unit"
                contents = self._beside(text, number, end, "stuff" if weighed else "thing", "")
                listed = contents and isinstance(contents.what, Noun) and contents.what.concept
                if contents and (listed or not weighed or typed in self.words["weights"].split()):
                    yield contents
                return
        measure = text[start : start + 1]
        for kind, measures in self.words["measures"].items():
            if measure and measure in measures.split():
                found = self._beside(text, number, start + 1, kind, measure)
                if not found and measure == "人":
                    found = Found(start, start + 1, self.language.nouns["person"])
                found = found or Found(start, start + 1, Noun("", "unit", measure))  # the 层 of 有18层
                yield from [replace(found, number=number)] if found else []

    @cached_property
    def _holders(self) -> dict[str, Noun]:
        """Containers as measure words: the 盒 of 3盒铅笔."""
        nouns = reversed(list(self.language.nouns.values()))
        return {
            n.traits["short"]: n
            for n in nouns
            if n.kind == "container" and n.traits.get("mw") == "个" and "short" in n.traits
        }

    def _beside(self, text: str, number: Span, after: int, kind: str, measure: str) -> Found | None:
        """The noun after the measure word, or else the one before the number."""
        following = regex.compile(
            rf"(?:\p{{Han}}{{1,4}}的)?(\p{{Han}}*?)(?={self.either('ends')}|\P{{Han}}|$)"
        )
        found = following.match(text, after) if measure != "人" else None
        if not found or not found[1] or found[1] in ("长", "重", "的"):
            fact = self._clause(_BREAK.split(text[: number[0]])[-1])
            before = rf"(?:{self.either('starts')})((?:(?!{self.either('starts')})\p{{Han}})+)$"
            found = regex.search(f"({fact.noun})$" if fact.verb else before, text[: number[0]])
        if not found or not 0 < len(found[1]) <= _LONGEST or found[1][-1] in "长重是约了":
            return None
        start, end = found.span(1)
        if (
            not self.look_up(found[1])
            and found[1][0] in self.words["adjectives"]
            and self.look_up(found[1][1:])
        ):
            start += 1
        typed, known = text[start:end], self.look_up(text[start:end])
        fits = (
            isinstance(known, Noun) and known.kind != "unit" and (known.kind == "stuff") == (kind == "stuff")
        )
        if kind == "thing" and typed.endswith(tuple(self.words["people"].split())) and "机器" not in typed:
            kind = "crowd"
        noun = known if fits and isinstance(known, Noun) else self.language.guess(typed, kind)
        traits = {**noun.traits, "written": typed} | ({"mw": measure} if measure not in ("", "人") else {})
        return Found(start, end, replace(noun, traits=traits))

    def _priced(self, text: str) -> Iterator[Found]:
        """What a price is for, with the measure word typed: the 魔方 of 一个魔方12元 and of 魔方每个12元."""
        measure = f"(?P<mw>{'|'.join(self.words['measures']['thing'].split())}|只)"
        name = rf"(?P<name>(?:(?![的了有用花])\p{{Han}}){{1,{_LONGEST}}}?)"
        price = rf"(?=的?(?:{self.either('prices')})|(?:卖|要|是)?[\d.]+(?:{'|'.join(self.words['money'])}))"
        for match in regex.finditer(
            rf"(?:[一每]{measure}{name}|(?<![^\p{{P}}的]){name}每{measure}){price}", text
        ):
            known = self.look_up(match["name"])
            noun = known if isinstance(known, Noun) else self.language.guess(match["name"], "thing")
            traits = {**noun.traits, "written": match["name"], "mw": match["mw"]}
            yield Found(*match.span("name"), replace(noun, traits=traits))

    def listed(self, text: str) -> Iterator[Found]:
        """The segmenter joins a name to its neighbours, so names are sought by themselves."""
        yield from self._priced(text)
        for start in range(len(text)):
            if text.startswith(tuple(self.words["not_names"].split()), start):
                continue
            known = (self.look_up(text[start : start + length]) for length in (3, 2))
            if person := next((each for each in known if isinstance(each, Person)), None):
                yield Found(start, start + len(person.name), person)
        for holder in regex.finditer(rf"(?<=[每一])(?:{'|'.join(self._holders)})", text):
            yield Found(*holder.span(), self._holders[holder[0]])
        for each in super().listed(text):
            if isinstance(each.what, Noun) and (
                each.end - each.start > 1 or each.what.kind not in ("unit", "crowd")
            ):
                typed = {"written": text[each.start : each.end]}
                yield replace(each, what=replace(each.what, traits={**each.what.traits, **typed}))

    def sketch(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Sketch:
        """The signs are the verb's tags, and what the first number counts. The outline drops the digits of labels."""
        echoes = self.echoes(text, found, numbers) if numbers else self.scene(text, found)
        tags = frozenset(tag for noun in echoes for tag in noun.traits.get("tags", ()))
        if numbers:
            fact = self._fact(text, 0, numbers[0], found)
            kinds = (each.what for each in found if each.number == numbers[0])
            shown = {
                "held": self._holds(fact) and not self._agent(fact),
                "owned": self._marked(fact.head).count("@") == 1,
                "nounless": self._nounless(fact, found),
            }
            tags |= {name for name, holds in shown.items() if holds}
            tags |= {noun.kind for noun in kinds if isinstance(noun, Noun)}
        starts = {start for start, _ in numbers}
        outline = regex.sub(
            r"\(?(\d[\d./]*)\)?", lambda digits: digits[0] * (digits.start(1) in starts), text
        )
        return Sketch(outline, tags)

    def echoes(self, text: str, found: Sequence[Found], numbers: Sequence[Span]) -> Iterator[Noun]:
        """The verb's tags say what may follow, and its traits hold the words for that.

        A trait `to_TAG` leads from wherever the opening stops up to the next number: after 小明有5支笔，小红 the
        trait `to_over` is 比小明多. engine/training/finishing/zh/echoes.txt lists the others.
        """
        first = self._fact(text, 0, numbers[0], found)
        facts = [first, *(self._fact(text, first.end, number, found) for number in numbers[1:2])]
        for kind, fact in zip(("first", "second"), facts, strict=False):
            if fact.measure in ("人", "名", "位", *self._holders):
                yield Noun("", kind, fact.noun, {"mw": regex.sub("[名位]", "人", fact.measure)})
        if period := self._period(first):
            yield Noun("", "period", period.lstrip("个"), {"mw": "个" * period.endswith(("月", "星期"))})
        if (agent := self._agent(first)) and not period:
            yield Noun("", "agent", agent["noun"], {"mw": agent["mw"]})
        after = text[facts[-1].end :]
        if len(numbers) == 1:
            traits = self._after_one(first, after, self._marked(text[: numbers[0][0]]), found)
        else:
            traits = {} if numbers[2:] or _BREAK.sub("", after) else self._after_two(*facts)
        if verb := traits.get("verb", first.verb) or "有" * bool(traits):
            yield _verb(verb, traits)

    def _is(self, word: str, *lists: str) -> bool:
        """Whether a verb is in one of these lists, with or without its complement."""
        return bool(regex.fullmatch(f"(?:{self.either(*lists)})(?:{self.either('complements')})?", word))

    @cached_property
    def _said(self) -> regex.Pattern[str]:
        events = self.either("makes", "works", "gets", "verbs")
        return regex.compile(
            rf"(?:大约|约)?(?:可以|能|需要|要)?(?P<verb>{self.either('states')}|(?:{events})"
            rf"(?:{self.either('complements')})?)了?"
        )

    def _clause(self, clause: str) -> _Fact:
        """Its last verb, and any noun after that."""
        edges = {edge for span in self.spans(clause) for edge in span}
        readings = [
            match
            for start in sorted(edges)
            for cut in range(len(clause), max(start, len(clause) - _LONGEST - 1), -1)
            if (match := self._said.fullmatch(clause, start, cut))
            and (cut in edges or clause[cut:] in self.words["objects"].split())
            and regex.fullmatch(r"[^了\P{Han}]*", clause[cut:])
        ]
        last = max(readings, key=lambda match: (match.end(), -match.start()), default=None)
        if not last:
            return _Fact(clause, clause)
        # In 有跳绳 and 买来画, what looks like the last verb is a noun.
        earlier = (m for m in readings if m.end() == last.start() and m[0][-1] in "有了来着")
        last = last if last[0].endswith("了") else next(earlier, last)
        has = last["verb"][-1] in "有共着"
        noun = clause[last.end() :]
        joined = noun * (noun in self.words["objects"].split() and not last[0].endswith("了"))
        said, verb = ("有", "有") if has else (last[0] + joined, last["verb"])
        return _Fact(clause, clause[: last.start()], said, verb, noun)

    def _fact(self, text: str, start: int, number: Span, found: Sequence[Found]) -> _Fact:
        fact = self._clause(_BREAK.split(text[start : number[0]])[-1].lstrip("和、"))
        known = "|".join([self.either("units", "whole", "unshared", "weights", "periods"), r"\p{Han}"])
        typed = regex.compile(known, regex.POSIX).match(text, number[1])
        measure, end = (typed[0], typed.end()) if typed else ("", number[1])
        nouns = (
            each
            for each in found
            if end <= each.start <= end + _LONGEST and isinstance(each.what, Noun)
            if regex.fullmatch(r"(\p{Han}+的|[红黄蓝绿白黑大小新])?", text[end : each.start])
        )
        if noun := next(nouns, None):
            fact = _Fact(fact.clause, fact.clause) if fact.noun else fact
            return replace(fact, noun=text[end : noun.end].split("的")[-1], measure=measure, end=noun.end)
        return replace(fact, measure=measure, end=end)

    def _period(self, fact: _Fact) -> str:
        found = regex.search(rf"(?:每|(?<![第这那有期周十])一)({self.either('periods')})(?!级)", fact.head)
        return found[1] if found else ""

    def _agent(self, fact: _Fact) -> regex.Match[str] | None:
        """The 一套校服 of 做一套校服要用2米布."""
        measures = "|".join([*" ".join(self.words["measures"].values()).split(), *self._holders])
        return regex.fullmatch(
            rf"(?:.*里|(?P<lead>{self.either('makes')}))?(?P<which>[一每])(?P<mw>{measures})"
            rf"(?P<noun>[^的一每里上\P{{Han}}]{{0,{_LONGEST}}}?)[里上]?",
            fact.head,
        )

    def _marked(self, text: str) -> str:
        """With @ for each person."""
        for each in reversed(list(self.people(text))):
            text = f"{text[: each.start]}@{text[each.end :]}"
        return text.replace("我", "@")

    def _likely(self, before: str, measure: str = "") -> _Likely | None:
        for pattern, measures, *words in map(str.split, self.words["likely"]):
            if measure in ("", *measures.split(",")) and regex.search(f"(?:{pattern})$", before):
                return _Likely(measure or measures.split(",")[0], *(word.strip("-") for word in words))
        return None

    def scene(self, text: str, found: Sequence[Found]) -> Iterator[Noun]:
        """What 奶奶家养了 is likely to count, and what 同学们在折纸鹤 does."""
        fact = self._clause(_BREAK.split(text.rstrip(",。."))[-1])
        if not fact.verb or regex.search("[每比几]|一些|多少", text):
            return
        if likely := self._likely(self._marked(text)):
            traits = {"is_unsaid": ""}
            if likely.loss:
                traits |= {"to_loss": likely.loss + "了", "undone": "没看" * (likely.measure == "页")}
            if gain := likely.gain or fact.verb * (fact.verb != "有" and bool(likely.noun)):
                traits |= {"to_gain": f"又{gain}了", "now": self._now(fact, gain)}
            if other := self._beside_it(likely.noun, "sorts"):
                traits |= {"to_other": other}
            yield from (Noun("", "first", likely.noun, {"mw": likely.measure}), _verb(fact.verb, traits))
        elif fact.noun and "了" not in fact.said and self._is(fact.verb, "makes", "chores"):
            known = self.look_up(fact.noun)
            if isinstance(known, Noun) and known.kind in ("thing", "animal"):
                yield Noun("", "first", fact.noun, {"mw": known.traits.get("mw", "个")})
                yield _verb(fact.verb.replace("植", "种"), {"is_doing": ""})

    def _holds(self, fact: _Fact) -> bool:
        """Whether there is now an amount to take from or add to."""
        had = fact.verb in ("有", "长", "全长", "重", "装") or self._is(fact.verb, "makes", "gets")
        return had and "每" not in fact.head and fact.measure not in self.words["unshared"].split()

    def _is_event(self, fact: _Fact) -> bool:
        return (
            self._is(fact.verb, "makes", "works", "gets", "verbs")
            and fact.said.startswith(fact.verb)
            and not regex.search(f"{_PLAN.pattern}|[每比共还剩]|平均|其中", fact.head.replace("一共", ""))
            and not self._period(fact)
            and not self._agent(fact)
        )

    def _now(self, fact: _Fact, gain: str) -> str:
        return f"一共{fact.verb}了" if gain == fact.verb and gain != "养" else "现在有"

    def _after_one(self, fact: _Fact, after: str, before: str, found: Sequence[Found]) -> Traits:
        """What may follow one number. `after` is the text after its noun."""
        rest, *clauses = _BREAK.split(after)
        if not fact.verb and fact.clause.endswith("成"):
            fact = replace(fact, verb=fact.clause[-2:], noun=fact.noun or "人")
        if not fact.verb or clauses[1:] or (rest and not (clauses and rest.startswith("的"))):
            return {}
        tail, lead, likely = "".join(clauses), "" if clauses else "，", None
        if self._nounless(fact, found):
            if clauses or not (likely := self._likely(before, fact.measure or "?")):
                return {}
            lead, fact = likely.noun + lead, replace(fact, noun=likely.noun)
        traits = self._changes(fact, tail, likely) | self._sides(fact, tail) | self._groups(fact, tail)
        if not tail:
            traits |= self._repeated(fact)
        traits = {key: lead * key.startswith("to_") + words for key, words in traits.items()}
        return traits | ({"is_ready": ""} if tail and traits else {})

    def _nounless(self, fact: _Fact, found: Sequence[Found]) -> bool:
        """Whether the text has yet to say what its number counts."""
        named = any(isinstance(each.what, Noun) and each.what.kind in ("thing", "stuff") for each in found)
        measured = fact.verb != "有" and self._is(fact.verb, "states")
        whole = fact.measure in self.words["whole"].split()
        return bool(fact.verb) and not (fact.noun or named or measured or whole or self._agent(fact))

    def _repeated(self, fact: _Fact) -> Traits:
        """So many a day, so many to a box, or a piece of work."""
        work = {"to_work": ""} if self._is(fact.verb, "makes", "works") else {}
        plain = fact.said.removesuffix("了")
        said = {"said": plain, "total": regex.sub("^(大?约)?", r"\1一共", plain)}
        if self._period(fact):
            return {} if self._is(fact.verb, "states") else {"to_rate": "", **said, **work}
        if not (agent := self._agent(fact)):
            return work if self._is_event(fact) and self._is(fact.verb, "makes") else {}
        lead, noun = agent["lead"] or "", agent["noun"]
        if fact.verb == "高" or regex.search("[形路渠河桥]", noun):
            return {}
        if fact.said.endswith("了") or (self._is(fact.verb, "works") and not lead):
            return {}
        traits = {"to_each": "", "lead": lead, "such": f"这样的{noun}" * bool(noun), **said}
        traits["exceeds"] = (
            "重" if fact.verb == "重" else "多" + fact.verb * (fact.verb in ("用", "装", "坐"))
        )
        if lead or agent["mw"] in self._holders:
            return traits | {"is_filling": "", "fills": f"可以{lead or '装'}"}
        if fact.verb in ("装", "坐", "载", "载重", "容纳"):
            return traits | {"is_filling": "", "fills": "需要"}
        return traits | ({"is_single": ""} if agent["which"] == "一" and noun else {})

    def _loss(self, fact: _Fact, clause: str) -> Traits:
        """Where `clause` takes from the fact's amount, or works through it."""
        if gift := regex.fullmatch(rf"[他她我]?({'|'.join(self.words['gifts'])})了?(\p{{Han}}*)", clause):
            taker = gift[2] or self.words["gifts"][gift[1]]
            known = self._marked(taker) == "@" or taker in self.words["takers"].split()
            if not (self._holds(fact) and (known or self._beside_it(taker, "sides"))):
                return {}
            return {
                "to_loss": taker[len(gift[2]) :],
                "gone": gift[1] + taker,
                "again": "又送出",
                "undone": "",
            }
        planned = bool(_PLAN.search(fact.clause))
        verbs = self.either("losses", "progress") + f"|{fact.verb}" * planned
        found = regex.fullmatch(
            rf"(?P<head>[^比又再每均还剩共给把要买\P{{Han}}]{{0,7}}?)(?P<verb>{verbs})了?", clause
        )
        if not found or not (planned or self._holds(fact)):
            return {}
        verb, times = found["verb"], self._named(found["head"], "times")
        through = self._is(verb, "progress") or (planned and verb == fact.verb)
        if planned != through and (planned or fact.measure not in ("页", "米", "千米")):
            return {}
        gone = verb + "了" * (len(verb) == 1 or clause.endswith("了"))
        later = (
            times and not times.startswith(("今", "这", "本", "下", "晚")) and self._beside_it(times, "times")
        )
        return {
            "to_loss": "了" * (not clause.endswith(gone)),
            "gone": gone,
            "again": (later or "后来又") + gone,
            "undone": f"没{verb}" * through,
            "whole": {"页": "全书", "米": "全长", "千米": "全长", "厘米": "全长"}.get(fact.measure, "其中"),
        }

    def _gain(self, fact: _Fact, clause: str) -> Traits:
        verbs = f"(?:{self.either('gains', 'gets', 'makes')})(?:{self.either('complements')})?|{fact.verb}"
        found = regex.fullmatch(rf"[^比每给\P{{Han}}]{{0,4}}又(?P<verb>{verbs}|给了?[他她我])了?", clause)
        if not found or not (self._is_event(fact) if found["verb"] == fact.verb else self._holds(fact)):
            return {}
        verb = found["verb"]
        came = verb + "了" * (len(verb) == 1 or clause.endswith("了"))
        return {"to_gain": "了" * (not clause.endswith(came)), "came": came, "now": self._now(fact, verb)}

    def _changes(self, fact: _Fact, tail: str, likely: _Likely | None) -> Traits:
        """A loss or gain that the opening has begun to tell, or one that its verb implies."""
        loss = gain = tail
        if tail in ("", "又", "后来", "后来又"):
            timed = self._named(fact.head, "times") and not tail
            again = fact.verb * (self._is_event(fact) and not timed and fact.verb != "带")
            again = (likely.gain if likely else "") or again
            gain = f"{tail.removesuffix('又') if tail else '后来'}又{again}了" * bool(again)
        if not tail and likely and likely.loss:
            loss = likely.loss + "了"
        elif not tail and _PLAN.search(fact.clause) and self._is(fact.verb, "makes", "works"):
            loss = f"已经{fact.verb}了" * (not self._period(fact) and not self._agent(fact))
        elif not tail and regex.search("店|超市|厂|坊|房", fact.head) and self._is(fact.verb, "makes"):
            loss = "卖出了"
        traits = self._loss(fact, loss) | self._gain(fact, gain)
        typed = {"to_loss": loss, "to_gain": gain}
        return {key: typed.get(key, tail)[len(tail) :] + words for key, words in traits.items()}

    def _named(self, text: str, table: str) -> str:
        """The last word of a table that the text holds."""
        words = sorted(" ".join(self.words[table]).split(), key=len, reverse=True)
        return str(["", *regex.findall("|".join(words), text)][-1])

    def _beside_it(self, word: str, table: str) -> str:
        for row in map(str.split, self.words[table]):
            if word in row:
                return str([*row, row[-2]][row.index(word) + 1])
        return ""

    def _pairs(self, fact: _Fact, clause: str) -> Iterator[tuple[str, str, str]]:
        """Whose or when the amount is, another that `clause` starts with or that would suit, and both together."""
        event = self._is_event(fact)
        if fact.measure in self.words["unshared"].split() or not (event or fact.verb == "有"):
            return
        if "每" in fact.head or self._agent(fact):
            return
        lead = regex.match(r"\p{Han}*?(?=比|有|的|是|又|$)", clause)
        start = lead[0] if lead else ""
        for table in ("times", "sides") if event else ("sides",):
            one, typed = self._named(fact.head, table), self._named(start, table)
            if one and (table == "times" or regex.search(rf"{one}(的?同学们?|的?学生)?(一共)?$", fact.head)):
                other = typed if typed and start.startswith(typed) else self._beside_it(one, table)
                yield one, other, f"{one}和{other}"
        people = list(self.people(fact.head))
        if fact.head == "我":
            yield "我", "小华", "我们"
        if len(people) == 1 and not regex.search("[和与给跟帮们]|的|[猴熊兔鸡鸭猫]", fact.head):
            one, home = (
                fact.head[people[0].start : people[0].end],
                "家" * fact.head.startswith("家", people[0].end),
            )
            others = (clause[: each.end] for each in self.people(clause) if not each.start)
            usual = self._beside_it(one, "kin") or self._beside_it("王" + one[1:], "kin")
            other = next(others, usual or "小华" * (not people[0].role))
            if other:
                yield one + home, other + home, "两家" if home else "两人"
        if fact.noun:
            akin = len(start) > 1 and start[-1] == fact.noun[-1] and len(start) <= _LONGEST
            if other := start if akin else self._beside_it(fact.noun, "sorts") * (not event and not people):
                yield fact.noun, other, f"{fact.noun}和{other}"

    def _compared(self, fact: _Fact, one: str, other: str, both: str) -> Traits:
        event = fact.verb != "有" and one != fact.noun
        return {
            "one": one,
            "other": other,
            "both": both,
            "said": fact.said if event else "有",
            "did": (fact.verb + "了" * fact.said.endswith("了")) * event,
            "adds": fact.verb if event else "得到" if both in ("两人", "我们") else "增加",
        }

    def _sides(self, fact: _Fact, tail: str) -> Traits:
        """A second amount, of someone else or another day, or a comparison with it."""
        for one, other, both in self._pairs(fact, tail):
            traits = self._compared(fact, one, other, both)
            said, did = traits["said"], traits["did"]
            wordings = {
                "other": [other + said, f"{other}又{said}" * bool(did)],
                "over": [f"{other}比{one}多{did}", f"比{other}少{did}"],
                "under": [f"{other}比{one}少{did}", f"比{other}多{did}"],
                "times": [],
            }
            if of := regex.match(rf"{other}(?:{fact.verb})?的(?:{fact.noun}|{fact.measure}数|数量)?", tail):
                named = of[0] + f"{fact.measure}数" * (of[0] == f"{other}的")
                wordings["times"] = [f"{named}是{one}的"]
                wordings |= {"over": [f"{named}比{one}多"], "under": [f"{named}比{one}少"]}
            ways = {
                f"to_{kind}": each[len(tail) :]
                for kind in _COMPARED
                for each in reversed(wordings[kind])
                if each and each.startswith(tail)
            }
            if ways and one != other:
                return traits | ways
        return {}

    def _groups(self, fact: _Fact, tail: str) -> Traits:
        """What each box or row holds, or how loose things are packed."""
        if "每" in fact.head or self._agent(fact):
            return {}
        told = fact.verb + fact.measure + fact.noun
        for pattern, said, inner, size in map(str.split, self.words["inside"]):
            each = f"每{fact.measure}{said}"
            if regex.search(f"(?:{pattern})$", told) and each.startswith(tail):
                return {f"to_{size}": each[len(tail) :], "holds": said, "inner": inner}
        for measures, words in self.words["packs"].items():
            if tail == "每" and fact.measure in measures.split() and self._holds(fact):
                return {"to_pack": "", **dict(zip(("put", "pack"), words.split(), strict=True))}
        return {}

    def _after_two(self, first: _Fact, second: _Fact) -> Traits:
        """How the second of two numbers bears on the first."""
        clause, alike = second.clause, first.measure == second.measure
        if regex.fullmatch(
            rf"(平均)?每{first.measure}({first.noun})?里?(有|装|放|站|坐|种|栽|摆|重)?", clause
        ):
            kind = "bought" if second.measure == "元" else "filled"
            said = "重" if second.measure in self.words["weights"].split() else "有"
            return {} if alike or self._period(first) else {f"is_{kind}": "", "said": said}
        if first.measure in self.words["periods"].split() and not alike and not first.verb:
            return {"is_took": "", "verb": second.verb} if self._is_event(second) else {}
        if alike and (second.noun in ("", first.noun) or not second.verb):
            if second.noun in ("", first.noun) and (change := self._gain(first, clause)):
                return {"is_gained": "", "now": change["now"], "came": change["came"]}
            parallel = self._parallel(first, second)
            if not parallel and second.noun in ("", first.noun) and (change := self._loss(first, clause)):
                return {
                    "is_lost": "",
                    "gone": change["gone"].removesuffix("了"),
                    "again": change["again"],
                    "undone": change["undone"],
                }
            if parallel:
                return parallel
        for one, other, both in self._pairs(first, clause):
            start = rf"{other}(?:(?:{first.verb})?的\p{{Han}}{{0,4}}?)?"
            than = regex.fullmatch(rf"{start}比{one}的?([多少])(?:{first.verb}|{first.verb[0]})?了?", clause)
            if alike and than:
                return self._compared(first, one, other, both) | {
                    "is_more" if than[1] == "多" else "is_fewer": ""
                }
            if second.measure == "倍" and regex.fullmatch(f"{start}是{one}的", clause):
                return self._compared(first, one, other, both) | {"is_multiple": ""}
        return {}

    def _parallel(self, first: _Fact, second: _Fact) -> Traits:
        """Two amounts told in the same way."""
        if second.noun in ("", first.noun):
            for one, other, both in self._pairs(first, second.head or second.clause):
                if regex.fullmatch(
                    rf"{other}(?:{first.verb}|{first.verb[0]})?了?(?:{first.noun})?", second.clause
                ):
                    return self._compared(first, one, other, both) | {"is_two": ""}
        # 红金鱼8条，黑金鱼5条 or 8个苹果和5个梨
        noun = second.noun if not second.clause else "" if second.noun or second.verb else second.clause
        plain = regex.fullmatch(r"[^比其每又还剩共是给去掉走出第\P{Han}]{1,4}", noun)
        known = plain and (not second.clause or self.look_up(noun) or noun[-1] == first.noun[-1:])
        if known and first.noun not in ("", noun) and first.noun not in noun and self._holds(first):
            return self._compared(first, first.noun, noun, f"{first.noun}和{noun}") | {"is_two": ""}
        return {}


def _verb(word: str, traits: Traits) -> Noun:
    tags = tuple(key[3:] for key in traits if key.startswith(("to_", "is_")))
    return Noun("", "verb", word, {**traits, "tags": tags})


FINDER = ChineseFinder(LANGUAGE)
