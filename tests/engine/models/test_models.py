import pytest
import torch

from engine.checking.numbers import mark
from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.languages import language
from engine.models import checkpoints
from engine.models.devices import Int8Linear
from engine.models.generator import END, Generator, GeneratorConfig, Prompt, neighbours
from engine.models.reader import Reader, ReaderConfig
from engine.models.reading import actions_for, prefixes
from engine.models.search import beam_search, sample
from engine.models.solver import Solver, SolverConfig
from engine.models.vocabulary import padded

LESSONS = [
    (Prompt([["apples"]], ["+", "N0", "N1"]), ["got", "more", "apples"]),
    (Prompt([["pens"], ["shop"]], ["-", "N0", "*", "N1", "N2"]), ["sold", "pens"]),
]


def fit(model, loss, steps=120):
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(steps):
        optimizer.zero_grad()
        loss().backward()
        optimizer.step()
    return model.eval()


def taught_generator(**switches):
    torch.manual_seed(0)
    sources = ["apples", "pens", "shop", "+", "-", "*", "N0", "N1", "N2"]
    targets = {"en": ["got", "more", "apples", "sold", "pens"]}
    model = Generator(GeneratorConfig(sources, targets, 16, 16, 16, 0, **switches))
    source = model.source([prompt for prompt, _ in LESSONS])
    wanted = padded([model.targets.encode([*words, END]) for _, words in LESSONS])
    return fit(model, lambda: -model(source, wanted, ["en", "en"]).sum())


def test_each_node_has_its_parent_and_children():
    rows = neighbours(["/", "*", "N0", "N1", "+", "N2", "N3"])  # the paper's Fig. 3
    assert rows[0] == ["/", "<pad>", "*", "+"]
    assert rows[3] == ["N1", "*", "<pad>", "<pad>"]
    assert rows[4] == ["+", "/", "N2", "N3"]


@pytest.mark.parametrize("switches", [{}, {"adjacent": False}, {"coattention": False}])
def test_the_generator_learns_and_both_searches_find_it(switches):
    model = taught_generator(**switches)
    prompts, wanted = zip(*LESSONS, strict=True)
    assert tuple(beams[0] for beams in beam_search(model, prompts, "en")) == wanted
    assert tuple(sample(model, prompts, "en", torch.Generator().manual_seed(1), floor=0.02)) == wanted
    assert (
        len({tuple(text) for text in sample(model, prompts[:1] * 30, "en", torch.Generator(), temperature=9)})
        > 5
    )


def test_the_decoder_is_fed_its_parent_and_left_sibling():
    marked = mark("6 12 3", language("en"))
    links = prefixes([actions_for(parse("(6 - 12) / 3"), marked)]).links.view(-1, 2).tolist()
    assert links == [[0, 0], [1, 0], [2, 0], [2, 3], [1, 2]]


@pytest.mark.parametrize("kind", [Solver, Reader])
def test_a_reader_learns_to_copy_numbers_and_write_constants(kind):
    torch.manual_seed(0)
    lessons = {"had 9 lost 4": "9 - 4", "9 hours and 20 minutes": "9 * 60 + 20"}
    words = ["had", "lost", "hours", "and", "minutes"]
    pieces = [f"▁{word}" for word in words]
    model = (
        Solver(SolverConfig(words, 16, 32, 0))
        if kind is Solver
        else Reader(ReaderConfig(pieces, [-1] * 5, 32, 2, 1, 32, 1, 0))
    )
    marked = [mark(text, language("en")) for text in lessons]
    actions = [actions_for(parse(key), each) for key, each in zip(lessons.values(), marked, strict=True)]
    texts, wanted = model.texts(marked), padded(actions)

    def loss():
        chances = model.chances(model.encode(texts), texts.aliases, prefixes(actions))
        return -chances.gather(2, wanted.unsqueeze(2))[:, :, 0][wanted != 0].log().sum()

    readings = fit(model, loss).read(
        [mark(text, language("en")) for text in ("had 70 lost 11", "11 hours and 15 minutes")]
    )
    assert [found[0].expression for found in readings] == [parse("70 - 11"), parse("11 * 60 + 15")]


def test_a_checkpoint_holds_int8_and_gives_back_the_model(tmp_path):
    model = taught_generator()
    checkpoints.save(model, tmp_path / "model")
    loaded = checkpoints.load(Generator, tmp_path / "model")
    assert loaded.config == model.config
    assert torch.allclose(
        loaded.gates.weight, model.gates.weight, atol=model.gates.weight.abs().max().item() / 250
    )
    assert b'"I8"' in (tmp_path / "model").read_bytes()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data[:-2000] + bytes([data[-2000] ^ 1]) + data[-1999:],
    ],
)
def test_a_damaged_checkpoint_is_refused(tmp_path, spoil):
    checkpoints.save(taught_generator(), tmp_path / "model")
    (tmp_path / "model").write_bytes(spoil((tmp_path / "model").read_bytes()))
    with pytest.raises(GanithaError, match="damaged"):
        checkpoints.load(Generator, tmp_path / "model")


@pytest.mark.skipif(
    torch.backends.quantized.engine not in ("x86", "fbgemm"), reason="needs the x86 int8 kernels"
)
@torch.no_grad()
def test_int8_products_are_close_and_do_not_depend_on_the_batch():
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(384, 384), torch.randn(8, 384) * torch.arange(1, 9).unsqueeze(1) ** 2
    fast = Int8Linear(linear)
    assert ((fast(inputs) - linear(inputs)).norm(dim=1) / linear(inputs).norm(dim=1)).max() < 0.03
    assert torch.equal(fast(inputs)[:1], fast(inputs[:1]))
