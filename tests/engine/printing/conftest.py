import pytest

from engine.printing import Copy, Item

STORIES = {
    "en": (
        "Nimal buys {a} boxes of mangoes at the fair. Each box costs Rs. {b} and weighs 2½ kg. "
        "How much does he pay for all the boxes?",
        "Nimal pays Rs. {c}.",
    ),
    "zh": (
        "学校图书馆新买了{a}包“十万个为什么”，每包有{b}本，准备分给三年级的同学们阅读。图书馆一共买了多少本书？",
        "图书馆一共买了{c}本书。",
    ),
    "si": (
        "ශ්\u200dරියානි පොළෙන් අඹ පෙට්ටි {a}ක් මිලදී ගත්තාය. එක් පෙට්ටියක මිල රු. {b}කි. ඇය ගෙවූ මුළු මුදල් ප්\u200dරමාණය කොපමණද?",
        "ඇය රු. {c}ක් ගෙවුවාය.",
    ),
    "ta": (
        "ஸ்ரீதர் சந்தையில் {a} மாம்பழப் பெட்டிகளை வாங்கினார். ஒரு பெட்டியின் விலை ரூ. {b}. அவர் கொடுத்த மொத்தப் பணம் எவ்வளவு?",
        "அவர் ரூ. {c} கொடுத்தார்.",
    ),
}


def copy_of(lang, count, start=0, **names):
    text, answer = STORIES[lang]
    numbers = [(3 + n, 125 + 5 * (start + n)) for n in range(count)]
    items = (
        Item(text.format(a=a, b=b), (f"{a} × {b} = {a * b}",), answer.format(c=a * b)) for a, b in numbers
    )
    return Copy(tuple(items), **names)


@pytest.fixture
def make_copy():
    return copy_of


@pytest.fixture(params=list(STORIES))
def lang(request):
    return request.param
