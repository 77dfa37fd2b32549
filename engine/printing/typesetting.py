"""Where everything goes on each page. Heights are measured down from the top of the paper."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.errors import GanithaError
from engine.printing.lines import Line, single_line, wrap
from engine.printing.pages import KEY_SIZE, MARGIN, PAPER_SIZES, Copy, Item, Layout
from engine.printing.shaping import check_printable, name_problem
from engine.printing.words import sheet_words

LEADING = 1.55  # Sinhala and Tamil vowel signs reach well above and below Latin letters.
SMALLEST_SIZE = 7.0
GUTTER = 24.0
FOOT = 56.0
# Shades of grey, from black at 0 to white at 1.
BLACK, QUIET, WRITING_LINE, FAINT = 0.0, 0.3, 0.45, 0.72


@dataclass(frozen=True)
class Text:
    x: float
    baseline: float
    line: Line
    grey: float = BLACK
    heavy: bool = False


@dataclass(frozen=True)
class Rule:
    x1: float
    y1: float
    x2: float
    y2: float
    grey: float = FAINT
    thickness: float = 0.4


Mark = Text | Rule
Page = list[Mark]


@dataclass(frozen=True)
class _Block:
    """A problem or its key, which is never split: its lines, and the least room left under them."""

    number: int
    lines: tuple[Line, ...]
    size: float
    space: float
    quiet_lines: int = 0  # How many of the first lines are a key's steps.

    @property
    def text_height(self) -> float:
        return len(self.lines) * self.size * LEADING

    @property
    def height(self) -> float:
        return self.text_height + self.space


def typeset(copies: Sequence[Copy], layout: Layout) -> list[Page]:
    """Every copy, then every key, each from the top of a new page."""
    check_printable(copies, layout)
    setters = [_Setter(copy, layout) for copy in copies]
    pages = [page for setter in setters for page in setter.sheet()]
    return pages + [page for setter in setters if layout.key for page in setter.key()]


def _height(row: Sequence[_Block]) -> float:
    return max(block.height for block in row)


class _Setter:
    """Sets one copy and its key."""

    def __init__(self, copy: Copy, layout: Layout) -> None:
        self.copy, self.layout, self.words = copy, layout, sheet_words(layout.lang)
        paper_width, paper_height = PAPER_SIZES[layout.paper]
        self.right, self.bottom = paper_width - MARGIN, paper_height - FOOT
        self.width = self.right - MARGIN

    def sheet(self) -> list[Page]:
        layout, size = self.layout, self.layout.text_size
        first: Page = []
        y = self._heading(first, layout.shown_title, layout.version(self.copy))
        y = self._name_and_date(first, y + size * 2.3) + size * 0.9
        y = self._paragraph(first, layout.shown_instructions, y, size - 1.5, self.width, QUIET) + size
        column = self._column(layout.columns)
        # Under the problem's own lines: three rows to work in, the answer line, and a gap.
        space = 3 * layout.square + size * 3.5

        def block(number: int, item: Item, size: float) -> _Block:
            return _Block(
                number, wrap(item.text, layout.lang, size, column - self._indent(size)), size, space
            )

        groups = self._paginate(block, size, layout.columns, y)
        pages = [first, *([] for _ in groups[1:])]
        for page, rows in zip(pages, groups, strict=True):
            # What the page has left over goes to its working space.
            spare = min((self.bottom - y - sum(map(_height, rows))) / len(rows), 2 * layout.square)
            for row in rows:
                end = y + _height(row) + spare
                for place, problem in enumerate(row):
                    x = MARGIN + place * (column + GUTTER)
                    self._block(page, problem, x, y)
                    start = y + max(other.text_height for other in row)
                    self._working_space(page, x + self._indent(problem.size), x + column, start, end)
                y = end
            y = MARGIN
        return self._with_feet(pages, layout.caption(self.copy))

    def key(self) -> list[Page]:
        layout, caption = self.layout, self.layout.caption(self.copy)
        first: Page = []
        y = self._heading(first, self.words.key, caption, layout.shown_title) + 12
        column = self._column(2)

        def block(number: int, item: Item, size: float) -> _Block:
            room = column - self._indent(size)
            steps = [line for step in item.steps for line in wrap(step, layout.lang, size, room)]
            answer = wrap(item.answer, layout.lang, size, room)
            return _Block(number, (*steps, *answer), size, 13, len(steps))

        groups = self._paginate(block, KEY_SIZE, 2, y)
        pages = [first, *([] for _ in groups[1:])]
        for page, rows in zip(pages, groups, strict=True):
            for row in rows:
                end = y + _height(row)
                for place, solution in enumerate(row):
                    x = MARGIN + place * (column + GUTTER)
                    self._block(page, solution, x, y)
                    page.append(Rule(x, end - 6.5, x + column, end - 6.5))
                y = end
            y = MARGIN
        return self._with_feet(pages, " · ".join(filter(None, (self.words.key, caption))))

    def _paginate(
        self, block: Callable[[int, Item, float], _Block], size: float, columns: int, y: float
    ) -> list[list[list[_Block]]]:
        """Pages of rows of blocks. The first page's rows start at `y`, under its heading."""
        if y > self.bottom / 2:
            raise GanithaError(
                "The school's name, title and instructions fill over half a page. Shorten them."
            )

        def fitted(number: int, item: Item) -> _Block:
            # Only a block that is taller than a page is made smaller.
            room = self.bottom - (y if number <= columns else MARGIN)
            for half_points in range(int(size * 2), int(SMALLEST_SIZE * 2) - 1, -1):
                if (made := block(number, item, half_points / 2)).height <= room:
                    return made
            raise GanithaError(f"The text of {name_problem(number, self.copy)} is too long for one page.")

        blocks = [fitted(number, item) for number, item in enumerate(self.copy.items, 1)]
        pages: list[list[list[_Block]]] = [[]]
        used = y
        for start in range(0, len(blocks), columns):
            row = blocks[start : start + columns]
            if pages[-1] and used + _height(row) > self.bottom:
                pages.append([])
                used = MARGIN
            pages[-1].append(row)
            used += _height(row)
        return pages

    def _column(self, columns: int) -> float:
        return (self.width - GUTTER * (columns - 1)) / columns

    def _indent(self, size: float) -> float:
        return size * (1.1 + 0.58 * len(str(len(self.copy.items))))

    def _line(self, text: str, size: float, width: float | None = None) -> Line:
        return single_line(text, self.layout.lang, size, width or self.width)

    def _paragraph(
        self, page: Page, text: str, y: float, size: float, width: float, grey: float, heavy: bool = False
    ) -> float:
        for line in wrap(text, self.layout.lang, size, width):
            page.append(Text(MARGIN, y + size * 1.1, line, grey, heavy))
            y += size * LEADING
        return y

    def _heading(self, page: Page, title: str, corner: str, subtitle: str = "") -> float:
        y = MARGIN - 8
        if above := " · ".join(filter(None, (self.layout.school.strip(), subtitle))):
            y = self._paragraph(page, above, y, 11, self.width, QUIET)
        label = self._line(corner, 13, self.width * 0.45)
        baseline = y + 20 * 1.1
        y = self._paragraph(page, title, y, 20, self.width - label.width - GUTTER, BLACK, heavy=True) + 3
        page.append(Text(self.right - label.width, baseline, label))
        page.append(Rule(MARGIN, y, self.right, y, BLACK, 1.2))
        return y

    def _name_and_date(self, page: Page, y: float) -> float:
        size, date_x = self.layout.text_size - 1, MARGIN + self.width * 0.66
        for word, value, x, end in (
            (self.words.name, self.copy.pupil, MARGIN, date_x - GUTTER),
            (self.words.date, "", date_x, self.right),
        ):
            label = self._line(word, size)
            start = x + label.width + 6
            page.append(Text(x, y, label))
            page.append(Text(start + 4, y, self._line(value, size + 1, end - start - 4)))
            page.append(Rule(start, y + 4, end, y + 4, WRITING_LINE, 0.6))
        return y

    def _block(self, page: Page, block: _Block, x: float, y: float) -> None:
        size = block.size
        number, left = self._line(f"{block.number}.", size), x + self._indent(size)
        page.append(Text(left - size * 0.8 - number.width, y + size * 1.1, number, heavy=True))
        for index, line in enumerate(block.lines):
            grey = QUIET if index < block.quiet_lines else BLACK
            page.append(Text(left, y + size * (1.1 + index * LEADING), line, grey))

    def _working_space(self, page: Page, left: float, right: float, top: float, end: float) -> None:
        size, side = self.layout.text_size, self.layout.square
        top += size * 0.3
        rows = int((end - top - size * 3.2 + 0.01) // side)
        foot, baseline = top + rows * side, end - size * 1.4
        if self.layout.space == "squared":
            squares = int((right - left) // side)
            right = left + squares * side
            page += [Rule(left + n * side, top, left + n * side, foot) for n in range(squares + 1)]
            page.append(Rule(left, top, right, top))
        if self.layout.space != "blank":
            page += [Rule(left, top + n * side, right, top + n * side) for n in range(1, rows + 1)]
            baseline = foot + size * 1.8
        label = self._line(self.words.answer, size - 1.5)
        page.append(Text(left, baseline, label, QUIET))
        page.append(Rule(left + label.width + 6, baseline + 3, right, baseline + 3, WRITING_LINE, 0.6))

    def _with_feet(self, pages: list[Page], caption: str) -> list[Page]:
        baseline = self.bottom + 20
        for number, page in enumerate(pages, 1):
            count = self._line(self.words.page.format(page=number, pages=len(pages)), 8.5)
            page.append(Text(MARGIN, baseline, self._line(caption, 8.5, self.width * 0.7), QUIET))
            page.append(Text(self.right - count.width, baseline, count, QUIET))
        return pages
