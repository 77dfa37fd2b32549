"""What an edit, a finding or the tutor's word does to an entry. Each function returns a new entry."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.checking.numbers import Marked, mark, numerals
from engine.errors import GanithaError
from engine.expressions.answers import answer_text, answers
from engine.expressions.equivalence import equivalent
from engine.expressions.tree import Expression, Number, Variable, map_leaves, numbers
from engine.finishing.requests import Completion
from engine.languages import language
from engine.problems import Finding, Origin, Problem, Verdict
from engine.realising import realised_if_whole
from engine.worksheets.entries import Entry, Status, answer_of

Changes = Sequence[tuple[Number, Number]]  # each number of a text, and what it has become


def edited(entry: Entry, text: str) -> Entry:
    """A changed number changes the key and the answer sentence. Changed words set the sentence aside."""
    spoken = language(entry.lang)
    new = mark(text, spoken)
    if new.text == mark(entry.text, spoken).text:
        return replace(entry, text=text)
    # Typing 15 over 12 passes through texts with a number missing, so edits count from where they began.
    before = entry.before or entry
    old = mark(before.text, spoken)
    same_words = old.stretches == new.stretches
    changes = _changes(old, new, same_words)
    problem = before.problem and _retold(before.problem, changes, new) if same_words else None
    if problem:
        key: Expression | None = problem.expression
        sentence = problem.answer_sentence
    else:
        key = before.key and _carried(before.key, changes)
        sentence = _sentence_for(before, key, changes)
    shown = same_words and bool(before.sentence)
    return Entry(
        entry.lang,
        text,
        key,
        sentence=sentence if shown else "",
        spare_sentence="" if shown else sentence,
        locked=entry.locked,
        problem=problem,
        before=before,
        id=entry.id,
    )


def is_unfinished(entry: Entry) -> bool:
    return not entry.resolved and not language(entry.lang).asks(entry.text)


def finished(entry: Entry, completion: Completion) -> Entry:
    text, key, sentence = completion.text, completion.expression, completion.answer_sentence
    return Entry(entry.lang, text, key, Status.CHECKED, sentence=sentence, locked=entry.locked, id=entry.id)


def judged(entry: Entry, finding: Finding) -> Entry:
    """The entry with the check's finding. One with no key takes a reading that the check stands behind."""
    entry = replace(entry, status=Status(finding.verdict), reasons=finding.reasons, reading=finding.reading)
    if finding.verdict != Verdict.CHECKED:
        return entry
    return replace(entry, key=entry.key or finding.reading, before=None)


def accepted(entry: Entry) -> Entry:
    """After a mismatch, the check's reading becomes the key. Only a reading that it is sure of can."""
    if entry.status != Status.MISMATCH or not entry.reading:
        return entry
    return _keyed(entry, entry.reading, Status.CHECKED)


def confirmed(entry: Entry, key: Expression) -> Entry:
    """The tutor vouches for a key. Raises `GanithaError` if it has no answer."""
    if not entry.text.strip():
        raise GanithaError("Write the problem before its key.")
    answer_text(key)
    return _keyed(entry, key, Status.CONFIRMED)


def rekeyed(entry: Entry, key: Expression) -> Entry:
    """A typed key is the tutor's word where the check could not tell. Elsewhere the check gets its say."""
    if entry.status in (Status.UNSURE, Status.FLAWED, Status.CONFIRMED):
        return confirmed(entry, key)
    answer_text(key)
    return entry if key == entry.key else _keyed(entry, key, Status.UNCHECKED)


def keeping_sentence(entry: Entry) -> Entry:
    if not entry.spare_sentence:
        return entry
    return replace(entry, sentence=entry.spare_sentence, spare_sentence="")


def _keyed(entry: Entry, key: Expression, status: Status) -> Entry:
    settled = replace(entry, key=key, status=status, reasons=(), before=None)
    if entry.key and equivalent(entry.key, key):
        return settled
    return replace(settled, sentence="", spare_sentence=_sentence_for(entry, key, ()), problem=None)


def _changes(old: Marked, new: Marked, same_words: bool) -> Changes:
    was, now = ([each.number for each in marked.stated] for marked in (old, new))
    if same_words:
        return list(zip(was, now, strict=True))
    # Sentences may have moved, so only a number that has gone is paired with one that has come.
    gone, come = (list((Counter(a) - Counter(b)).elements()) for a, b in ((was, now), (now, was)))
    pairs = list(zip(gone, come, strict=True)) if len(gone) == len(come) else []
    return [*((each, each) for each in (Counter(was) & Counter(now)).elements()), *pairs]


def _carried(key: Expression, changes: Changes) -> Expression:
    """Where a number stands twice, they are matched in order. The check then tests that guess."""
    waiting = {leaf.value: [new for old, new in changes if old.value == leaf.value] for leaf in numbers(key)}

    def carry(leaf: Number | Variable) -> Expression:
        if isinstance(leaf, Variable) or not (news := waiting[leaf.value]):
            return leaf
        return news.pop(0) if len(news) > 1 else news[0]

    return map_leaves(key, carry)


def _retold(problem: Problem, changes: Changes, typed: Marked) -> Problem | None:
    """The generator's story with the typed numbers, so that its sentence agrees with them."""
    plan, draft = problem.origin.plan, problem.origin.draft
    news = {old.value: new for old, new in changes if old.value != new.value}
    if not news:
        return problem
    story = plan.story.renumbered(
        lambda leaf: news.get(leaf.value, leaf) if isinstance(leaf, Number) else leaf
    )
    try:
        told = realised_if_whole(draft, story, typed.language)
    except (GanithaError, ZeroDivisionError):  # such as sharing among 0 friends
        return None
    stated = told and [each.number.value for each in mark(told.text, typed.language).stated]
    if not told or stated != [each.number.value for each in typed.stated]:
        return None
    key = _carried(problem.expression, changes)
    if answer_of(key) != answer_of(
        story.expression
    ):  # a constant, such as the 2 of a perimeter, was caught up
        key = story.expression
    origin = Origin(replace(plan, story=story, expression=key), draft)
    return replace(
        problem, text=told.text, expression=key, answer_sentence=told.answer_sentence, origin=origin
    )


def _sentence_for(entry: Entry, key: Expression | None, changes: Changes) -> str:
    """The answer sentence for another key. Empty unless each of its numbers has one clear successor."""
    sentence = entry.sentence or entry.spare_sentence
    if not (sentence and key and entry.key and entry.answer and answer_of(key)):
        return ""
    old, new = answers(entry.key), answers(key)
    if len(old) != len(new):
        return ""
    pairs = [*zip(old, new, strict=True), *changes]
    found = numerals(sentence)
    if old != new and not {answer.value for answer in old} <= {each.number.value for each in found}:
        return ""
    for each in reversed(found):
        value = each.number.value
        successors = {after.value: after for first, after in pairs if first.value == value}
        if set(successors) - {value}:
            # The words beside a 1 may be singular.
            if len(successors) > 1 or 1 in (value, *successors):
                return ""
            sentence = sentence[: each.start] + successors.popitem()[1].text + sentence[each.end :]
    return sentence
