import subprocess
import sys

import pytest

from engine.languages import CODES
from engine.languages.tagging import TAGS, Table, table_file, tag


@pytest.mark.parametrize(
    ("lang", "words", "tags"),
    [
        ("en", "Zorba bought 1,250 kg of Apples ?", "NAME VERB NUM UNIT ADP NOUN PUNCT"),
        ("en", "How twelve Rs. $ 3/4 Mark marks zibbled", "ASK NUM UNIT UNIT NUM NAME UNIT VERB"),
        ("zh", "小明 买 3 千克 苹果 ， 多少 元", "NAME VERB NUM UNIT NOUN PUNCT ASK UNIT"),
        ("zh", "苹 三 个 克 kg", "NOUN NUM PART UNIT UNIT"),
        ("si", "නිමල්ට රු. 50 ක් දුන්නේය දෙකක් කොපමණ", "NAME UNIT NUM PART VERB NUM ASK"),
        ("si", "කිලෝග්\u200dරෑම් කිලෝග්රෑම් ගෙඩි\u200b", "UNIT UNIT NOUN"),
        ("ta", "கமலிடம் இரண்டு ரூபாய் பெட்டியில் வாங்கினான் எத்தனை", "NAME NUM UNIT NOUN VERB ASK"),
    ],
)
def test_tags(lang, words, tags):
    assert [tag(word, lang) for word in words.split()] == tags.split()


@pytest.mark.parametrize("lang", CODES)
def test_a_table_is_small_and_tags_anything(lang):
    text = table_file(lang).read_text(encoding="utf-8")
    table = Table.read(text)
    assert len(text.encode()) < 300_000
    assert table.written() == text
    assert {*table.words.values(), *table.endings.values()} <= set(TAGS)
    assert [tag(word, lang) for word in ("", " ", "...", "\u200d", "-", "🙂")] == ["PUNCT"] * 6


def test_tagging_imports_no_teacher():
    code = (
        "import sys; from engine.languages.tagging import tag; [tag('a', c) for c in ('en', 'zh', 'si', 'ta')];"
        "print(sorted({'nltk', 'sinling', 'jieba', 'torch', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
