"""What an opening's amount is set beside: another person's, another day's, another sort's."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.languages.finding import Finder
from engine.languages.language import Noun
from engine.languages.zh.clauses import LONGEST, Fact, Traits
from engine.languages.zh.wordlists import counterpart, last_named, listed, pattern, row_of

_START = r"[\p{Han}\d()]*?(?=比|有|的|是|又|V|$)"
_SIDE = r"(<<sides>>)(?:的?同学们?|的?学生)?里?一?$"
_OWNER = r"(?:<<times>>)?@家?里?(?:原来|现在|一)?"
_DOER = r"[\p{Han}--[和与给跟帮的们]]{0,5}@家?(?:一?共|已经|<<times>>|[在从用去到]\p{Han}{1,5}|<<sports>>)?"
_BOTH = r"(?:^|里)(\p{Han}{1,5}?)和(\p{Han}{1,5}?)一?共?$"
# In these, 1 and 2 are the two sides, V is the verb, and N is the noun or the measure word.
_SECOND = r"2(?:V?的(?:N|N?数量?|钱数?)?)?"
_THAN = _SECOND + r"比1的?([多少])V?了?"
_REVERSED = r"比(\p{Han}{1,5}?)([多少])V?了?"


class Pair(NamedTuple):
    kind: str  # times, sides, people or sorts
    one: str
    other: str
    both: str = ""


def _coded(clause: str, fact: Fact, pair: Pair | None = None) -> str:
    words = {fact.measure: "N", fact.noun: "N", fact.verb[:1]: "V", fact.verb: "V"}
    words |= {pair.one: "1", pair.other: "2"} if pair else {}
    if pair and pair.kind == "people":
        clause = pattern("(?<=[比是])[他她]").sub(pair.one, clause)
    for word in sorted(filter(None, words), key=len, reverse=True):
        clause = clause.replace(word, words[word])
    return clause


def _start(clause: str, fact: Fact) -> str:
    """Whom or what a clause begins with."""
    found = pattern(_START).match(clause.replace(fact.verb, "V") if fact.is_event else clause)
    return found[0] if found else ""


def _tabled(fact: Fact, start: str) -> Iterator[Pair]:
    side = pattern(_SIDE).search(fact.head)
    named = {"times": last_named(fact.head, "times") * fact.is_event, "sides": side[1] if side else ""}
    sorted_people = fact.measure == "人" and fact.noun in listed("sorts") and start not in listed("sides")
    for kind, one in named.items():
        if one and not (kind == "sides" and sorted_people):
            yield Pair(kind, one, start if start in listed(kind) else counterpart(one, kind))


def _people(fact: Fact, clause: str, finder: Finder) -> Iterator[Pair]:
    if not pattern(_DOER if fact.is_event else _OWNER).fullmatch(fact.marked) or fact.measure == "人":
        return
    person = fact.people[0] if fact.people else None
    one = fact.head[person.start : person.end] if person else "我"
    home = "家" * ("@家" in fact.marked)
    typed = (clause[: each.end] for each in finder.people(clause) if not each.start)
    usual = counterpart(one, "kin") or counterpart("王" + one[1:], "kin") * bool(person and person.role)
    if other := next(typed, usual or "小华" * (not (person and person.role))):
        yield Pair("people", one + home, other + home, "两家" if home else "两人" if person else "我们")


def _akin(one: str, other: str) -> bool:
    """舞蹈队 and 合唱队, 河里 and 岸上."""
    short = all(1 < len(each) <= LONGEST + 1 for each in (one, other))
    alike = short and (one[-1] == other[-1] or {one[-1], other[-1]} <= {"里", "上"})
    return alike and one not in other and other not in one and not pattern("<<no_nouns>>").search(one + other)


def _pairs(fact: Fact, clause: str, finder: Finder) -> Iterator[Pair]:
    """Whose or when the amount is, with another that `clause` starts with or that would suit."""
    if not (fact.is_event or (fact.verb == "有" and fact.holds)) or fact.agent:
        return
    start = _start(clause, fact)
    yield from _tabled(fact, start)
    yield from _people(fact, clause, finder)
    subject = pattern("^(?:学校|我们)的?|一$|原来$").sub("", fact.head)
    if _akin(subject, start) and not fact.people:
        yield Pair("sides", subject, start)
    tended = fact.verb in ("种", "栽", "养")
    if (fact.holds or tended) and (sort := fact.noun or subject):
        same_row = start in row_of(sort, "sorts")[1:]
        if _akin(sort, start) or same_row or _are_things(sort, start, fact.measure, finder):
            yield Pair("sorts", sort, start)
        elif (tended or not fact.is_event) and not fact.marked.endswith("@") and _suits(sort, fact.measure):
            yield Pair("sorts", sort, counterpart(sort, "sorts"))


def _suits(sort: str, measure: str) -> bool:
    """Whether the other sorts of its row may be counted with this measure word."""
    usual, *sorts = row_of(sort, "sorts") or [""]
    return sort in sorts and measure in (usual, "名", *listed("weights", "holders"))


def _are_things(one: str, other: str, measure: str, finder: Finder) -> bool:
    """Whether the lexicon has two distinct nouns, and counts the second with this measure word."""
    first, second = finder.look_up(one), finder.look_up(other)
    known = isinstance(first, Noun) and isinstance(second, Noun) and second.traits.get("mw") == measure
    return known and one not in other and other not in one


def _traits(fact: Fact, pair: Pair) -> Traits:
    kind, one, other, both = pair
    event, row = fact.is_event and kind != "sorts", row_of(one, kind) if kind != "people" else []
    ordered = sorted((one, other), key=row.index) if other in row else (one, other)
    traits = {
        "one": one,
        "other": other,
        "both": both or "和".join(ordered),
        "said": fact.said if event else "有",
        "did": (fact.verb + "了" * fact.said.endswith("了")) * event,
    }
    if kind == "sides" and not event and fact.noun in listed("sorts") and fact.measure == "人":
        traits["said"] += fact.noun  # 四年级有男生80人
    if kind != "times" and (event or kind != "people") and fact.verb not in listed("unrepeated"):
        traits |= {"is_catching": "", "adds": fact.verb if event else "增加"}
    if not event:
        traits |= {"is_had": ""} | ({"is_giving": ""} if kind == "people" else {})
    children = both == "两人" and not pattern("<<boy girl roles>>").search(one + other)
    later = row[row.index(other) + 1 :] if other in row else ["小丽", "小军"] * children
    if third := next((each for each in later if each not in (one, other)), ""):
        traits |= {"is_three": "", "third": third}
    return traits


def sides(fact: Fact, tail: str, finder: Finder) -> Traits:
    """A second amount that `tail` has begun to tell or that would suit, or a comparison with it."""
    backward = pattern(r"比(\p{Han}*?)[多少]?").fullmatch(tail)
    for pair in _pairs(fact, backward[1] if backward else tail, finder):
        if pair.other in ("", pair.one):
            continue
        traits, (_, one, other, _) = _traits(fact, pair), pair
        said, did = traits["said"], traits["did"]
        named = tail[: tail.index("的") + 1] if tail.startswith(other) and "的" in tail else ""
        if named:
            named = pattern("[是比].*").sub("", tail)
            named += f"{'钱' if fact.measure == '元' else fact.measure}数" * (named == f"{other}的")
            if not pattern(_SECOND).fullmatch(_coded(named, fact, pair)):
                continue
        them = tail[-1] if tail.endswith(("比他", "比她", "是他", "是她")) else one
        wordings = {
            "other": [other + said, f"{other}又{said}" * bool(did)],
            "over": [f"{named or other}比{them}多{did * (not named)}", f"比{other}少{did}"],
            "under": [f"{named or other}比{them}少{did * (not named)}", f"比{other}多{did}"],
            "times": [f"{named}是{them}的" * bool(named)],
        }
        if not tail and pair.kind == "times" and traits["both"].startswith(other):
            wordings = {
                kind: each[::-1] if kind in ("over", "under") else each for kind, each in wordings.items()
            }
        if not tail and pair.kind != "times" and fact.measure in listed("measures", "holders"):
            owned = pair.kind == "people" and not did
            amount = f"{fact.noun}数量" if owned else f"{fact.measure.replace('名', '人')}数"
            wordings["times"] = [f"{other}{fact.verb * bool(did)}的{amount}是{one}的"]
        ways = {
            f"to_{kind}": each[len(tail) :]
            for kind, options in wordings.items()
            for each in reversed(options)
            if each and each.startswith(tail)
        }
        if backward or traits["both"].startswith(other):
            traits.pop("is_three", None)
        if ways:
            # A share is of what follows 比, so it may be used only where that is the opening's amount.
            return traits | ways | ({"is_based": ""} if tail and not backward else {})
    return {}


def fellow(fact: Fact) -> Traits:
    """What may follow 养了15只鸡和."""
    if not (fact.holds or fact.is_event) or not _suits(fact.noun, fact.measure):
        return {}
    traits = _traits(fact, Pair("sorts", fact.noun, counterpart(fact.noun, "sorts")))
    return {key: traits[key] for key in ("one", "other", "both")} | {"is_fellow": ""}


def joint(fact: Fact, tail: str) -> Traits:
    """The two parts of 哥哥和弟弟一共有30张卡片."""
    both = pattern(_BOTH).search(fact.head)
    if not both or not fact.adds_up or "共" not in fact.clause or not "其中".startswith(tail):
        return {}
    one, other = both[1], both[2]
    people = fact.marked.count("@") == 2 and len(fact.marked) <= len("@和@一共")
    if not (people or {one, other} <= listed("sides", "sorts") or _akin(one, other)):
        return {}
    traits = _traits(fact, Pair("sides", one, other))
    return {key: words for key, words in traits.items() if not key.startswith("is_")} | {
        "to_joint": "其中"[len(tail) :],
        "part": f"{fact.verb}的" if fact.is_event else "的" * bool(fact.noun),
    }


def related(first: Fact, second: Fact, finder: Finder) -> Traits:
    """Where the second number says how much more or less there is of something, or how many times as much."""
    alike = first.measure == second.measure and second.noun in ("", first.noun)
    backward = pattern(_REVERSED).fullmatch(_coded(second.clause, first))
    for pair in _pairs(first, backward[1] if backward else second.clause, finder):
        coded = _coded(second.clause, first, pair)
        than = pattern(_THAN).fullmatch(coded) or pattern("比2([多少])V?了?").fullmatch(coded)
        if than and (alike or (first.measure == second.measure and not second.verb)):
            return _traits(first, pair) | {
                "is_more" if (than[1] == "多") != bool(backward) else "is_fewer": ""
            }
        if second.measure == "倍" and pattern(_SECOND + "是1的").fullmatch(coded):
            return _traits(first, pair) | {"is_multiple": ""}
    return {}


def parallel(first: Fact, second: Fact, finder: Finder) -> Traits:
    """Two amounts that are told in the same way."""
    if second.noun in ("", first.noun):
        for pair in _pairs(first, second.clause, finder):
            if pair.one != pair.other and pattern("2V?了?N?").fullmatch(_coded(second.clause, first, pair)):
                return _traits(first, pair) | {"is_two": ""}
    # 8个苹果和5个梨
    noun = second.noun * (second.clause in ("", "还有", first.said))
    distinct = noun and first.noun and noun not in first.noun and first.noun not in noun
    if (
        distinct
        and first.holds
        and not pattern("<<people>>.").search(f"{first.noun} {noun}".replace(" ", "\n"))
    ):
        return _traits(first, Pair("sorts", first.noun, noun)) | {"is_two": ""}
    return {}
