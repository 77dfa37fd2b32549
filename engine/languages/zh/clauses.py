"""Read the clause that a number stands in."""

from dataclasses import dataclass, replace

import regex

from engine.languages.finding import Finder, Found, Span
from engine.languages.zh.wordlists import counterpart, is_verb, listed, pattern, table

LONGEST = 5  # characters of a noun
BREAK = regex.compile(r"[,。.;:!?]\s*")
NOUN_AFTER = r"(?:\p{Han}{1,4}的)?(\p{Han}*?)(?=<<ends>>|\P{Han}|$)"
Traits = dict[str, str]

_SAID = (
    r"(?:大约|约)?(?:最多)?(?:可以|能|需要|要|可)?"
    r"(?P<verb><<states>>|[飞游躺趴蹲卧晾围聚排]着|<<makes works gets verbs>><<complements>>?)了?"
)
_UNLISTED_VERB = r"(?:@|<<times sides doers sports>>)[里上]?+新?+(?!.?<<no_events>>)(\p{Han}{1,2})了$"
_LYING = r"(?<=<<places>>一?共?)(?![一共])(?:(?!.?<<no_nouns>>)\p{Han}{1,2}着|停放?了|陈列了)$"
_HALF_VERB = r"(?<!^|<<places times>>|[又共新])/来了?$|(?<!每)[打收种运搬摆]/[^有重长装]了?$"
_WEIGHING = r"(?<=^[一每].+)的?(?:体重|重量|质量)(?:大?约)?[是为]?$"
_NOUN = r"(?!成$|.*<<no_nouns>>)\p{Han}*"
_MEASURE = r"个(?=<<not_months>>)|<<units whole unshared weights periods bodies>>|\p{Han}|"
_PERIOD = r"(?:每|(?<![第这那有期周十上下])一)(?!个?<<not_months>>)(<<periods>>)(?!级)"
_AGENT = (
    r"(?:.*里|(?P<lead><<makes>>)|\p{Han}{0,6}?(?=每))?(?P<which>[一每])(?P<mw><<measures holders>>)"
    r"(?P<noun>[\p{Han}--[的一每里上连]]{0,5}?)[里上]?"
)
_VERBLESS = r"(?:[一每]<<packs>>|一本)(?!.*(?:<<no_nouns>>|连))\p{Han}{0,5}"  # 一袋大米25千克
# An amount with no figure, on which the number that follows may bear: 买了一兜橘子，吃了9个.
_UNCOUNTED = r"(?<![第周期十])一(?!家)(?:<<measures holders>>|[些批群兜])|(?:每|比(?!赛))\P{N}*[,。]"


@dataclass(frozen=True)
class Fact:
    """A clause, as 一只熊猫每天 (head) 大约吃 (said, of the verb 吃) 20 千克 (measure) 竹子 (noun)."""

    clause: str  # all that stands before the number
    head: str
    said: str = ""
    verb: str = ""
    noun: str = ""
    amount: str = ""
    measure: str = ""
    end: int = 0
    people: tuple[Found, ...] = ()  # of the head
    setting: str = ""  # the clauses before this one

    @property
    def marked(self) -> str:
        return _marked(self.head, self.people)

    @property
    def outline(self) -> str:
        """For the patterns of the tables: 放学后,@买/5/个/苹果."""
        return f"{self.setting}{self.marked}{self.verb}/{self.amount}/{self.measure}/{self.noun}"

    @property
    def period(self) -> str:
        found = pattern(_PERIOD).search(self.head)
        return found[1] if found else ""

    @property
    def agent(self) -> regex.Match[str] | None:
        """The 一套校服 of 做一套校服要用2米布."""
        found = pattern(_AGENT).fullmatch(self.head)
        once = found and found["which"] == "一" and self.said.endswith("了")
        return None if once or self.period else found

    @property
    def planned(self) -> bool:
        return bool(pattern("计划|打算|准备(?!了)|[想要]").search(self.clause)) and is_verb(
            self.verb, "makes works"
        )

    @property
    def adds_up(self) -> bool:
        """Whether it is one amount, of a kind that can be added to another."""
        repeated = self.period or "每" in self.head
        shared = self.measure not in listed("unshared") or self.noun == "电"  # 度 measures it too
        return bool(self.verb and self.measure) and not repeated and shared

    @property
    def holds(self) -> bool:
        """Whether there is now an amount to take from or add to."""
        had = self.verb in listed("holdings") or (self.is_event and is_verb(self.verb, "makes gets"))
        capacity = self.said.startswith(("能", "可", "最多"))
        return had and self.adds_up and not capacity and not pattern("[还剩比]|[前后]面").search(self.head)

    @property
    def is_event(self) -> bool:
        """Whether something was done once."""
        hedged = pattern(r"计划|打算|准备|[想要比还剩均把给]|其中|.(?<![第周期])一<<measures holders>>")
        return (
            self.adds_up
            and self.verb not in listed("states")
            and self.said.startswith(self.verb)
            and not hedged.search(self.head)
            and not self.agent
        )


def _marked(text: str, people: tuple[Found, ...]) -> str:
    """With @ for each person."""
    for each in reversed(people):
        text = f"{text[: each.start]}@{text[each.end :]}"
    return pattern("我(?!们)").sub("@", text)


def marked(text: str, finder: Finder) -> str:
    return _marked(text, tuple(finder.people(text)))


def read_clause(clause: str, finder: Finder) -> Fact:
    """Its last verb, and any noun after that."""
    for template, verb in ((_LYING, "有"), (_WEIGHING, "重")):
        if state := pattern(template).search(clause):
            return Fact(clause, clause[: state.start()], verb, verb)
    edges = {edge for span in finder.spans(clause) for edge in span}
    readings = [
        match
        for start in sorted(edges)
        for cut in range(len(clause), max(start, len(clause) - LONGEST - 1), -1)
        if (match := pattern(_SAID).fullmatch(clause, start, cut))
        and (cut in edges or clause[cut:] in listed("objects"))
        and pattern(_NOUN).fullmatch(clause, cut)
        and not clause.endswith("每", 0, start)
    ]
    last = max(readings, key=lambda match: (match.end(), -match.start()), default=None)
    if not last:
        return Fact(clause, clause)
    if not last[0].endswith("了") and last["verb"] not in listed("states"):
        # In 有跳绳 and 买来连环画, what looks like the last verb is part of a noun.
        earlier = (m for m in readings if m.end() <= last.start() and m[0][-1] in "有了来着进出")
        last = next(earlier, last)
    head, noun = clause[: last.start()], clause[last.end() :]
    if pattern(_HALF_VERB).search(f"{head}/{last[0]}"):
        return Fact(clause, clause)  # the end of a verb that no list has
    joined = noun * (noun in listed("objects") and not last[0].endswith("了"))
    if last["verb"][-1] in "有共着":
        return Fact(clause, head, "有", "有", noun)
    return Fact(clause, head, last[0].removeprefix("全") + joined, last["verb"], noun)


def read_fact(text: str, start: int, number: Span, finder: Finder) -> Fact:
    """The clause of a number, of which no part lies before `start`. One that is not understood has no verb."""
    clause = BREAK.split(text[start : number[0]])[-1].lstrip("和、")
    fact = read_clause(clause, finder)
    if not fact.verb and (unlisted := pattern(_UNLISTED_VERB).search(marked(clause, finder))):
        fact = Fact(clause, clause[: -len(unlisted[1]) - 1], unlisted[1] + "了", unlisted[1])
    setting = text[start : number[0] - len(clause)]
    typed = pattern(_MEASURE).match(text, number[1])
    measure, end = (typed[0], typed.end()) if typed else ("", number[1])
    after = pattern(NOUN_AFTER).match(text, end) if measure not in ("人", *listed("unshared")) else None
    noun = after[1] if after and len(after[1]) <= LONGEST and pattern(_NOUN).fullmatch(after[1]) else ""
    strange = measure == "元" and (noun or fact.noun) not in ("", *listed("moneys"))
    uncounted = pattern(_UNCOUNTED).search(setting) and not is_verb(fact.verb, "progress")
    if (noun and fact.noun) or strange or uncounted:
        fact = Fact(clause, clause)
    elif not fact.verb and not start and measure != "元" and pattern(_VERBLESS).fullmatch(clause):
        verb = "重" if measure in listed("weights") and "升" not in measure else "有"
        fact = Fact(clause, clause, verb, verb)
    return replace(
        fact,
        noun=noun or fact.noun,
        amount=text[number[0] : number[1]],
        measure=measure,
        end=after.end() if after and noun else end,
        people=tuple(finder.people(fact.head)),
        setting=marked(setting, finder),
    )


def read_lead(text: str) -> Traits:
    """The traits of the first row of `leads` that can carry the text on."""
    text = pattern(r"\(\d+\)(?=班)").sub("()", text)  # its digits count nothing
    for row in table("leads"):
        if not (found := pattern(row["after"]).match(text)):
            continue
        typed, traits = text[found.end() :].replace("。", ","), {}
        for key in row.keys() - {"after"}:
            words = found.expandf(row[key])
            if not key.startswith("to_"):
                traits[key] = words
            elif ways := [way for way in words.split(" ") if way.startswith(typed)]:
                traits[key] = ways[0][len(typed) :]
        if any(key.startswith("to_") for key in traits):
            one = traits.get("one", "")
            return {"other": counterpart(one, "sorts") or counterpart(one, "times")} | traits
    return {}
