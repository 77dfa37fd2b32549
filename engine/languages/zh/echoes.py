"""The words of an opening that an ending may repeat, and the words that lead on from where it stops.

They are the traits of its verb. One named `to_TAG` leads up to the next number: after 小明有5支笔，小红 the trait
`to_over` is 比小明多. Those, and the traits `is_TAG`, give the verb its tags, which say what may follow.
engine/training/finishing/zh/echoes.txt lists the others.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.languages.finding import Finder, Found, Span
from engine.languages.language import Noun
from engine.languages.zh import changes, comparisons, groups
from engine.languages.zh.clauses import BREAK, Fact, Traits, marked, read_clause, read_fact
from engine.languages.zh.wordlists import counterpart, is_verb, last_named, listed, matching, pattern, row_of

_WIDE = str.maketrans(",()", "，（）")
_ASIDE = (
    r"(?:正?在|去|参加|一起|准备)[\p{Han}--[给和与把的]]{2,7}(?<![了在到去着])"  # what the counted are doing
)
_CROWD = "<<people>>|[班队]|年级"
_OF_IT = r"长?的\p{Han}{1,5}"


def _verb(word: str, traits: Traits) -> Noun:
    tags = tuple(key[3:] for key in traits if key.startswith(("to_", "is_")))
    return Noun(
        "", "verb", word, {**{key: each.translate(_WIDE) for key, each in traits.items()}, "tags": tags}
    )


def _period(word: str) -> Noun:
    return Noun("", "period", word.lstrip("个"), {"mw": "个" * word.endswith(("月", "星期"))})


def is_nounless(fact: Fact, found: Sequence[Found]) -> bool:
    """Whether the text has yet to say what its number counts."""
    nouns = (
        each
        for each in found
        if isinstance(each.what, Noun) and each.what.kind in ("thing", "stuff", "animal")
    )
    named = any(not pattern("<<places>>$").search(fact.head, each.end) for each in nouns)
    subject = fact.verb == "有" and not pattern("(?:<<places>>|@)(?:原来|一)?$").search(fact.marked)
    measured = fact.verb != "有" and fact.verb in listed("states")
    ranks = fact.measure in ("排", "行", "列", "组") and pattern(_CROWD).search(fact.head)
    told = fact.noun or fact.agent or ranks or fact.measure in listed("whole", "bodies")
    return bool(fact.verb) and not (
        told or measured or subject or (named and fact.verb != "有" and not _shop(fact))
    )


def _shop(fact: Fact) -> bool:
    return bool(pattern("[店场厂房园]").search(fact.head))


def is_closed(fact: Fact, text: str) -> bool:
    """Whether the text ends with the clause of this fact, and that clause is whole."""
    rest = text[fact.end :].rstrip(",。.")
    alive = fact.measure in ("人", "名", "位", "只", "条", "头") or pattern("<<people>>$").search(fact.noun)
    return not rest or bool(alive and pattern(_ASIDE).fullmatch(rest))


def _likely(before: str, finder: Finder, measure: str = "") -> tuple[str, str] | None:
    """The measure word and noun that are likely to come next."""
    for measures, noun in matching("likely", before, marked(before, finder)):
        if measure in ("", *measures.split(",")):
            return measure or measures.split(",")[0], noun
    return None


def _onward(fact: Fact, tail: str, finder: Finder) -> Traits:
    traits = changes.changes(fact, tail, finder) | comparisons.sides(fact, tail, finder)
    traits |= groups.contents(fact, tail) | groups.packing(fact, tail) | groups.pricing(fact, tail)
    if not tail and fact.is_event and is_verb(fact.verb, "makes") and not last_named(fact.head, "times"):
        traits["to_work"] = ""
    traits |= comparisons.joint(fact, tail)
    return traits | groups.rate(fact, tail) | ({} if tail else groups.each(fact))


def _after_one(fact: Fact, text: str, found: Sequence[Found], finder: Finder) -> Traits:
    rest, *clauses = BREAK.split(text[fact.end :], maxsplit=1)
    if not fact.verb and (formed := pattern("[排站分][成了]$").search(fact.clause)):
        people = "人" * bool(pattern(_CROWD).search(fact.setting + fact.clause))
        fact = replace(fact, verb=formed[0], said="", head=fact.clause[:-2], noun=fact.noun or people)
    if rest in ("和", "、") and not clauses:
        return comparisons.fellow(fact)
    aside = rest and is_closed(fact, text[: fact.end + len(rest)])
    if not fact.verb or (rest and not aside and not (clauses and pattern(_OF_IT).fullmatch(rest))):
        return {}
    tail, lead = "".join(clauses), "" if clauses else "，"
    if is_nounless(fact, found) and not (tail or (clauses and fact.setting)):
        if clauses or not (likely := _likely(fact.setting + fact.clause, finder, fact.measure or "?")):
            return {}
        lead, fact = likely[1] + lead, replace(fact, noun=likely[1])
    traits = changes.changes(fact, tail, finder) if aside else _onward(fact, tail, finder)
    return _led(traits, lead)


def _bare(text: str, number: Span, finder: Finder) -> Iterator[Noun]:
    """For a text that stops at its number."""
    if text[number[0] :].isdigit() and (likely := _likely(text[: number[0]], finder)):
        words = "".join(likely)
        fact = read_fact(text + words, 0, number, finder)
        traits = _led(_onward(fact, "", finder), words + "，") if fact.verb else {}
        yield Noun("", "first", likely[1], {"mw": likely[0]})
        yield _verb(fact.verb or "有", traits | {"is_bare": ""})


def _output(text: str, first: Fact, finder: Finder) -> Iterator[Noun]:
    """What 王师傅3小时做了 is likely to count."""
    done = read_clause(text[first.end :], finder)
    if (
        done.verb
        and not done.head
        and (likely := next(matching("outputs", text, marked(text, finder)), None))
    ):
        yield Noun("", "second", likely[1], {"mw": likely[0]})
        yield _verb(done.verb, {"is_taking": ""})


def _led(traits: Traits, lead: str) -> Traits:
    return {key: lead * key.startswith("to_") + words for key, words in traits.items()}


def _untold(traits: Traits, tag: str) -> Traits:
    """For a change whose number the opening has given."""
    return {key: words for key, words in traits.items() if not key.startswith("to_")} | {f"is_{tag}": ""}


def _after_two(first: Fact, second: Fact, text: str, finder: Finder) -> Traits:
    """How the second of two numbers bears on the first."""
    clause, after = second.clause, text[second.end :].rstrip(",。.")
    between = text[first.end : second.end].partition(clause or second.amount)[0].strip(",。.;、和")
    if between and not pattern(f"{_OF_IT}|{_ASIDE}").fullmatch(between):
        return {}
    if traits := groups.grouped(first, second, after):
        return traits
    if after:
        return {}
    if first.measure in listed("periods") and first.measure != second.measure and not first.verb:
        return {"is_took": "", "verb": second.verb} if second.is_event and not second.head else {}
    if first.period and second.measure == first.period and groups.rate(first, ""):
        lasted = clause.removeprefix("一共").removesuffix("了") in (first.verb, first.verb[:1])
        return {"is_lasted": ""} if lasted else {}
    if pattern(r"\d+/\d+|\d+%").fullmatch(second.amount) and not second.measure:
        told = pattern("(?:其中|全长|全书|总数)的$").sub("", clause)
        change = changes.loss(first, told, finder)
        return _untold(change, "parted") if "is_taken" in change else {}
    if first.measure == second.measure and second.noun in ("", first.noun):
        if change := changes.gain(first, clause):
            return _untold(change, "gained")
        if change := changes.daily(first, clause):
            return _untold(change, "drained")
        if traits := comparisons.parallel(first, second, finder):
            return traits
        if change := changes.loss(first, clause, finder):
            return _untold(change, "lost")
    alike = comparisons.parallel(first, second, finder) if first.measure == second.measure else {}
    return alike or comparisons.related(first, second, finder)


def echoes(text: str, found: Sequence[Found], numbers: Sequence[Span], finder: Finder) -> Iterator[Noun]:
    first = read_fact(text, 0, numbers[0], finder)
    facts = [first, *(read_fact(text, first.end, number, finder) for number in numbers[1:2])]
    for kind, fact in zip(("first", "second"), facts, strict=False):
        crowd = fact.measure == "个" and pattern("<<people>>$").search(fact.noun) and "机器" not in fact.noun
        if crowd or fact.measure in ("人", "名", "位"):
            yield Noun("", kind, fact.noun, {"mw": "人"})
        elif fact.measure in listed("holders", "bodies"):
            yield Noun("", kind, fact.noun, {"mw": fact.measure})
    if period := first.period:
        yield _period(period)
    if agent := first.agent:
        yield Noun("", "agent", agent["noun"], {"mw": agent["mw"]})
    if len(numbers) == 1 and numbers[0][1] == len(text):
        yield from _bare(text, numbers[0], finder)
        return
    if len(numbers) == 1 and first.measure in listed("periods") and not first.verb:
        yield from _output(text, first, finder)
        return
    if len(numbers) == 1:
        traits = _after_one(first, text, found, finder)
    else:
        traits = {} if numbers[2:] else _after_two(first, facts[1], text, finder)
    if verb := traits.get("verb", first.verb) or "有" * bool(traits):
        yield _verb(verb, traits)


def _unsaid(text: str, finder: Finder) -> Iterator[Noun]:
    """What 奶奶家养了 is likely to count."""
    if likely := _likely(text, finder):
        measure, noun = likely
        fact = read_fact(f"{text}20{measure}{noun}", 0, (len(text), len(text) + 2), finder)
        traits = changes.changes(fact, "", finder) | comparisons.sides(fact, "", finder)
        yield Noun("", "first", noun, {"mw": measure})
        yield _verb(fact.verb or "有", traits | {"is_unsaid": ""})


def _some(text: str, finder: Finder) -> Iterator[Noun]:
    """What may happen to the things of 小刚有一些邮票."""
    before, _, noun = text.rstrip(",。.").partition("一些")
    known = finder.look_up(noun)
    if isinstance(known, Noun) and known.kind in ("thing", "animal"):
        measure = known.traits.get("mw", "个")
        fact = read_fact(f"{before}20{measure}{noun}", 0, (len(before), len(before) + 2), finder)
        gift = "送给朋友" * fact.marked.endswith("@")
        traits = changes.changes(fact, "", finder)
        gone = traits.get("gone", gift) if fact.holds else ""
        if gone:
            yield Noun("", "first", noun, {"mw": measure})
            yield _verb(fact.verb, {"is_unknown": "", "gone": gone})


def _doing(text: str, finder: Finder) -> Iterator[Noun]:
    """What is counted of 同学们在折纸鹤."""
    clause = BREAK.split(text.rstrip(",。."))[-1]
    fact, told = read_clause(clause, finder), next(matching("pastimes", clause), None)
    known = finder.look_up(fact.noun) if fact.noun and "了" not in fact.said else None
    if not known and len(fact.noun) > 1 and "了" not in fact.said:
        guessed = finder.language.guess(fact.noun, "thing")
        known = guessed if "mw" in guessed.traits else None
    if not told and isinstance(known, Noun) and known.kind in ("thing", "animal"):
        told = (
            [fact.verb, known.traits.get("mw", "个"), fact.noun]
            if is_verb(fact.verb, "makes chores")
            else None
        )
    if told and not pattern("厂|[今去]年|月").search(fact.head):
        traits, names = {"is_doing": ""}, [clause[each.start : each.end] for each in finder.people(clause)]
        if (
            len(set(names)) == 2
            and pattern("@[和与跟]@").search(marked(clause, finder))
            and "我" not in clause
        ):
            traits |= {"is_pair": "", "one": names[0], "other": names[1]}
        yield from (Noun("", "first", told[2], {"mw": told[1]}), _verb(told[0], traits))


def scene(text: str, finder: Finder) -> Iterator[Noun]:
    """As `echoes`, for a text that has no number yet."""
    than = pattern("(?:^|[的里上,])(<<sorts>>)(?:的.数)?比$").search(text)
    if than and than[1] not in listed("measures"):
        traits = {"is_than": "", "one": than[1], "other": counterpart(than[1], "sorts")}
        yield from (Noun("", "first", than[1], {"mw": row_of(than[1], "sorts")[0]}), _verb("有", traits))
    elif "一些" in text:
        yield from _some(text, finder)
    elif "每" in text:
        fact = read_clause(BREAK.split(text)[-1], finder)
        if (
            fact.verb
            and fact.period
            and (likely := next(matching("outputs", text, marked(text, finder)), None))
        ):
            yield from (Noun("", "first", likely[1], {"mw": likely[0]}), _period(fact.period))
            yield _verb(fact.verb, {"is_pace": "", "said": fact.said.removesuffix("了")})
    elif not pattern("比(?!赛)|几|多少").search(text):
        yield from list(_unsaid(text, finder)) or _doing(text, finder)
