"""Amounts that repeat: so many a day, so many to a box."""

from engine.languages.zh.clauses import Fact, Traits
from engine.languages.zh.wordlists import is_verb, listed, matching, pattern, table

_LIKEWISE = ("照这样计算,", "照这样的速度,")
_PACKED = r"(?:如果)?每个?(?P<pack><<packs>>)子?里?(?P<verb>[装放扎站坐种栽摆有分])?"


def rate(fact: Fact, tail: str) -> Traits:
    practice = (
        fact.measure in ("分钟", "小时") and fact.period in ("天", "周") and fact.verb not in ("用", "花")
    )
    if (
        not fact.period
        or fact.verb in listed("states")
        or (fact.measure in listed("unshared") and not practice)
    ):
        return {}
    likewise = next((each for each in _LIKEWISE if each.startswith(tail)), None)
    if likewise is None or pattern("[比还剩]").search(fact.head):
        return {}
    traits = {"to_rate": likewise[len(tail) :], "said": fact.said.removesuffix("了")}
    if not tail:
        traits["to_afresh"] = ""
    return traits | ({"is_task": ""} if is_verb(fact.verb, "makes tasks") and not practice else {})


def each(fact: Fact) -> Traits:
    """What one of something has, holds, weighs or takes to make."""
    if not (agent := fact.agent) or fact.verb == "高" or fact.measure in ("岁", "分", "度", "元"):
        return {}
    lead, noun, holder = agent["lead"] or "", agent["noun"], agent["mw"]
    if pattern("形|[路渠河桥园场校班队地田]$").search(noun) and agent["which"] == "一":
        return {}
    if agent["which"] == "一" and not lead and is_verb(fact.verb, "works gets") and fact.said == fact.verb:
        return {}
    traits = {
        "to_each": "",
        "lead": lead,
        "such": f"这样的{noun}" * bool(noun and agent["which"] == "一") or noun,
        "said": fact.said.replace("最多", "").replace("限乘", "能坐").replace("限载", "能载"),
        "stuff": fact.noun * (not fact.said.endswith(fact.noun)),
    }
    if filling := _filling(fact, lead, holder, noun, traits["such"]):
        return traits | {"is_filling": "", "load": "", "loaded": fact.noun, "filled": ""} | filling
    single = agent["which"] == "一" and noun and fact.verb in listed("states")
    return traits | ({"is_single": ""} if single else {})


def _filling(fact: Fact, lead: str, holder: str, noun: str, such: str) -> Traits:
    """For asking how many can be made or filled from a larger amount."""
    if lead:
        return {"is_making": "", "fills": f"可以{lead}", "filled": noun}
    if holder in listed("packs") and fact.verb in ("有", "装", "重", "放", "站", "坐", "种", "栽"):
        put = table("puts").get(holder, "装")
        full = "装满" if put == "装" else put
        return {"loaded": fact.noun or noun, "fills": f"可以{put}", "is_full": "", "full": full}
    if fact.verb in listed("loadings") and noun:
        load = "" if fact.measure in ("人", "名", "位") else "放" if fact.verb == "放" else "装"
        return {"load": load, "fills": "需要", "filled": such, "is_full": "", "full": f"{load or '坐'}满"}
    return {}


def contents(fact: Fact, tail: str) -> Traits:
    """What each of the opening's boxes or rows holds."""
    if not (fact.adds_up or fact.measure == "层") or fact.agent or fact.planned:
        return {}
    for said, inner, size, spent in matching("inside", fact.outline):
        verbs = (said, "装" * (said == "有"), "站" * (inner == "人"))
        units = (fact.measure, fact.measure[-1])
        wordings = (f"每{unit}{verb}" for unit in units for verb in verbs)
        if (typed := next((each for each in wordings if each.startswith(tail)), None)) is None:
            break
        traits = {f"to_{size}": typed[len(tail) :], "holds": said, "inner": inner}
        traits["stuff"] = fact.noun * (said == "有" and inner != "人")
        if fact.measure in ("排", "行", "列", "组", "层", *listed("bodies")):
            return (
                traits
                | {"is_rows": ""}
                | ({"is_ranks": ""} if inner == "人" and len(fact.measure) == 1 else {})
            )
        sold = pattern("店|超市|园|场").search(fact.head)
        kept = {"is_spent": "", "spent": "卖出" if sold else spent} if fact.holds else {}
        return traits | kept | {"is_boxes": "", "more": fact.said if fact.is_event else "添了"}
    return {}


def packing(fact: Fact, tail: str) -> Traits:
    """Where `tail` leads to how many of the opening's things go together."""
    if not fact.holds or fact.agent:
        return {}
    found = pattern(_PACKED).fullmatch(tail)
    if found and found["pack"] != fact.measure:
        put = table("puts").get(found["pack"], "装")
        verb = "" if found["verb"] or "成" in put else put
        return {"to_pack": verb, "each": "", "put": put, "pack": found["pack"]}
    for verb, pack in matching("packings", fact.outline) if tail in ("每", "如果每") else ():
        return {"to_pack": "", "each": f"{verb}一{pack}", "put": table("puts").get(pack, "装"), "pack": pack}
    return {}


def pricing(fact: Fact, tail: str) -> Traits:
    """Where what was bought may be given a price."""
    each = f"每{fact.measure}"
    if not (fact.is_event and fact.verb[0] in "买购" and each.startswith(tail)):
        return {}
    if fact.measure in ("千克", "斤", "公斤"):
        return {"to_weighed": each[len(tail) :]} if pattern("<<produce>>$").search(fact.noun) else {}
    return {} if fact.measure in listed("holders", "weights") else {"to_pricing": each[len(tail) :]}


def grouped(first: Fact, second: Fact, after: str) -> Traits:
    """Where the second number says what is in each of the first, or how the first is divided."""
    clause = second.clause.removeprefix("平均")
    own = (
        clause.removeprefix(f"每{first.measure}")
        .removeprefix(f"每{first.measure[-1:]}")
        .removeprefix(first.noun)
    )
    if own != clause and clause.startswith("每") and pattern("里?[有装放站坐种栽摆重]?").fullmatch(own):
        if after or first.measure == second.measure or first.period or second.measure in listed("unshared"):
            return {}
        said = "重" if second.measure in listed("weights") else "有"
        return {"is_bought" if second.measure == "元" else "is_filled": "", "said": said}
    if (first.measure, second.measure) in (("名", "人"), ("个", "人")) or first.measure == second.measure:
        packed = pattern(r"[装放扎捆站排分]?成?为?一(<<packs>>)").fullmatch(after) if clause == "每" else None
        clause = f"每{packed[1]}" if packed else clause * (not after and clause != "每")
        if traits := packing(first, clause):
            return {"is_packed": "", "put": traits["put"], "pack": traits["pack"]}
    return {}
