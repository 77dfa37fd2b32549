"""What takes from an opening's amount, and what adds to it."""

from engine.languages.finding import Finder
from engine.languages.zh.clauses import Fact, Traits, marked
from engine.languages.zh.wordlists import (
    counterpart,
    is_verb,
    last_named,
    listed,
    matching,
    pattern,
    rows,
    table,
)

_GIFT = r"[他她我]?([送借奖分]给)了?(\p{Han}*)"
_LOSS = r"(?P<head>[\p{Han}--[比又再每均还剩共给把要]]{0,7}?)(?P<verb>V|<<losses progress>>)了?"
_GAIN = r"[\p{Han}--[比每给]]{0,5}又(?P<verb>V|<<gains gets makes>><<complements>>?|[送]?给了?[他她我])了?"
_WHEN = r"[他她我]?(?:<<times>>|已经|后来|先)?"
_DAILY = r"[\p{Han}--[比又再还]]{0,3}?(?:平均)?每天(?P<verb>V|<<losses progress>>)?"


def _with_verb(clause: str, fact: Fact) -> str:
    """With V for the fact's own verb, where the clause ends in it."""
    stem = clause.removesuffix("了")
    return stem.removesuffix(fact.verb) + "V" + clause[len(stem) :] if stem.endswith(fact.verb) else clause


def _past(verb: str, clause: str) -> str:
    return verb + "了" * ("了" not in verb and (len(verb) == 1 or clause.endswith("了")))


def _fate(fact: Fact) -> tuple[str, str]:
    """The verbs by which there are likely to be fewer, and more."""
    if fact.planned:
        return fact.verb * (fact.adds_up and not fact.agent), ""
    fewer, more = next(matching("fates", fact.outline), ("", "")) if fact.holds else ("", "")
    if fact.is_event and fact.head and fact.verb not in listed("unrepeated"):
        more = fact.verb
    return fewer, more


def _gift(fact: Fact, clause: str, finder: Finder) -> Traits:
    if not (gift := pattern(_GIFT).fullmatch(clause)) or not fact.holds:
        return {}
    taker = gift[2] or table("gifts")[gift[1]]
    if marked(taker, finder) != "@" and taker not in listed("takers", "sides"):
        return {}
    second = counterpart(taker, "sides") or counterpart(taker, "kin")
    return {
        "to_loss": taker[len(gift[2]) :],
        "gone": gift[1] + taker,
        "again": f"又{gift[1]}{second}" if second else f"后来又{gift[1]}{taker}",
        "undone": "",
    }


def loss(fact: Fact, clause: str, finder: Finder) -> Traits:
    """Where `clause` takes from the fact's amount, or works through it."""
    if gift := _gift(fact, clause, finder):
        return gift
    planned = fact.planned and fact.adds_up and not fact.agent
    found = pattern(_LOSS).fullmatch(_with_verb(clause, fact) if planned else clause)
    if not found or not (planned or fact.holds) or ("买" in found["head"] and fact.measure != "元"):
        return {}
    verb = found["verb"].replace("V", fact.verb)
    through = found["verb"] == "V" or is_verb(verb, "progress")
    if planned != through and (planned or fact.measure not in ("页", "米", "千米")):
        return {}
    gone, when = _past(verb, clause), last_named(found["head"], "times")
    later = counterpart(when, "times") if when and not when.startswith(("今", "这", "本", "下", "晚")) else ""
    traits = {
        "to_loss": "了" * (not clause.endswith(gone)),
        "gone": gone,
        "taken": "已" * through + verb,
        "again": (later or "后来又") + gone,
        "undone": f"没{verb}" * through,
        "whole": "全程" if fact.verb in listed("journeys") else table("wholes").get(fact.measure, "其中"),
    }
    if fact.measure not in ("人", "名", "位"):
        traits["is_taken"] = ""
    if (back := dict(rows("opposites")).get(verb)) and (not fact.is_event or fact.verb[0] in "运进购"):
        traits |= {"is_refilled": "", "comes": _past(back, gone)}
    return traits


def gain(fact: Fact, clause: str) -> Traits:
    again = pattern(_GAIN).fullmatch(_with_verb(clause, fact)) if fact.is_event else None
    found = again or (pattern(_GAIN).fullmatch(clause) if fact.holds else None)
    if not found or (found["verb"] != "V" and not fact.holds):
        return {}
    verb = found["verb"].replace("V", fact.verb)
    came, repeated = _past(verb, clause), found["verb"] == "V" and verb not in listed("unrepeated")
    traits = {
        "to_gain": "了" * (not clause.endswith(came) and "了" not in verb),
        "came": came,
        "now": f"一共{fact.said}" if repeated else "现在有",
    }
    if repeated and is_verb(verb, "makes works"):
        traits["is_made"] = ""
    if away := {more: fewer for fewer, more in rows("opposites")}.get(verb):
        traits |= {} if repeated else {"is_emptied": "", "goes": _past(away, came)}
    return traits


def daily(fact: Fact, clause: str) -> Traits:
    """Where `clause` leads to how much of the amount goes each day."""
    found = pattern(_DAILY).fullmatch(_with_verb(clause, fact) if fact.planned else clause)
    if not found or not fact.adds_up or not (fact.planned or fact.holds):
        return {}
    verb = (found["verb"] or _fate(fact)[0]).replace("V", fact.verb)
    stem = verb if fact.planned else verb[:1]
    if not (fact.planned or stem in listed("spendings")):
        return {}
    return {"to_daily": verb * (not found["verb"]), "spend": stem}


def _spread(fact: Fact, fewer: str) -> Traits:
    """A likely loss, in two goes or over some days."""
    stem = fewer if fact.planned else fewer[:1]
    days = fact.planned or stem in "卖看运" or (stem in "用吃" and fact.measure in ("千克", "吨", "袋"))
    if days and not last_named(fact.head, "times") and fact.verb not in listed("journeys"):
        return {"to_lasting": "", "spend": stem, "to_twice": f"第一天{fewer}了", "then": f"第二天{fewer}了"}
    return {"to_twice": f"第一次{fewer}了", "then": f"第二次{fewer}了"} if stem in "用借" else {}


def changes(fact: Fact, tail: str, finder: Finder) -> Traits:
    """A loss or gain that the opening has begun to tell in `tail`, or one that is likely."""
    fewer, more = _fate(fact)
    lost = gained = tail
    if fewer and pattern(_WHEN).fullmatch(tail):
        lost = tail + "已经" * (not tail and (fact.planned or fewer == "看")) + fewer + "了"
    timed = more == fact.verb and last_named(fact.head, "times") and not tail
    if more and not timed and pattern("[他她我]?(?:后来)?又?").fullmatch(tail):
        came = _past(more, fact.said if more == fact.verb else "了")
        gained = f"{tail.removesuffix('又') if tail else '后来'}又{came}"
    traits = loss(fact, lost, finder) | gain(fact, gained) | daily(fact, tail)
    for key, words in (("to_loss", lost), ("to_gain", gained)):
        if key in traits:
            traits[key] = words[len(tail) :] + traits[key]
    if more and not fact.is_event and "comes" in traits and traits["taken"] == fewer:
        traits["comes"] = _past(more, traits["gone"])
    if fewer and more and "goes" in traits and traits["came"].startswith(more):
        traits["goes"] = _past(fewer, traits["came"])
    if "to_loss" in traits and fewer and not tail:
        traits |= _spread(fact, fewer)
    return traits
