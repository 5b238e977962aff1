"""Labels to cut out and put beside the exhibits, as a PDF of A4 pages."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from sgstudio import addresses
from sgstudio.exchange.drawing import Drawing, Fill, Picture, Shape, Stroke, Words
from sgstudio.exchange.label_layout import DEFAULT_SIZE, ELLIPSIS, SIZES, Label, Layout, Museum
from sgstudio.exchange.pdf import document_for
from sgstudio.messages import Message, UserError

if TYPE_CHECKING:
    from fpdf import FPDF

# Of the first label, in millimetres.
PAGE_LEFT, PAGE_TOP = 11, 14
# More than any label has room for.
MAX_LETTERS = 600
ROUND_ENDS = {"stroke_cap_style": "round", "stroke_join_style": "round"}
NOT_ENCRYPTED = Message(
    "The address does not begin with https://, so phones will not allow the live camera."
)


@dataclass(frozen=True)
class LabelSheet:
    pdf: bytes
    first: Drawing
    """Its first label, for a preview."""
    warnings: tuple[Message, ...] = ()


def labels_pdf(
    address: str, labels: Sequence[Label], museum: Museum | None = None, size: str = DEFAULT_SIZE
) -> LabelSheet:
    """Each label's QR code opens its exhibit at `address`."""
    address, museum, paper = public_address(address), museum or Museum(), SIZES[size]
    if not labels:
        raise UserError("There are no exhibits to print labels for. Add or import some first.")
    texts = [text for one in labels for text in (one.code, one.title, *one.translations)]
    words = "".join(map(_one_line, [*texts, *museum.names, *museum.invitations]))
    pdf, fonts, missing = document_for(f"{ELLIPSIS}{address}{words}")
    pdf.set_auto_page_break(False)
    warnings = [] if addresses.is_encrypted(address) else [NOT_ENCRYPTED]

    def printable(texts: Iterable[str], number: int | None = None) -> tuple[str, ...]:
        lines = [_one_line(text)[:MAX_LETTERS] for text in texts]
        warnings.extend(_no_font(line, number) for line in lines if missing & set(line))
        return tuple("" if missing & set(line) else line for line in lines)

    @cache
    def wrap(text: str, width: float, points: float) -> list[str]:
        pdf.set_font_size(points)
        if pdf.get_string_width(text) < width:
            return [text]
        return pdf.multi_cell(width, 1, text, align="L", dry_run=True, output="LINES")  # type: ignore[return-value]

    pdf.add_page()
    names = tuple(filter(None, printable(museum.names)))
    museum = replace(museum, names=names, invitations=printable(museum.invitations))
    layout, drawn = Layout(paper, museum, address, wrap), []
    for one in labels:
        code, title, *others = printable((one.code, one.title, *one.translations), one.number)
        drawn.append(layout.shapes(Label(one.number, code, title, one.id, tuple(others))))
    for index, shapes in enumerate(drawn):
        row, column = divmod(index % paper.per_page, paper.columns)
        if index and row == column == 0:
            pdf.add_page()
        left, top = PAGE_LEFT + column * paper.width, PAGE_TOP + row * paper.height
        pdf.set_draw_color(190)
        pdf.set_line_width(0.1)
        pdf.rect(left, top, paper.width, paper.height)
        # Each change of style costs more than the shape that it is for.
        for (kind, colour), alike in groupby(shapes, _style):
            with pdf.local_context(**ROUND_ENDS) if kind is Stroke else nullcontext():
                if kind is Fill:
                    pdf.set_fill_color(colour)
                for shape in alike:
                    _draw(pdf, shape, left, top)
    first = Drawing(paper.width, paper.height, drawn[0], fonts[0])
    return LabelSheet(bytes(pdf.output()), first, tuple(warnings))


def public_address(address: str) -> str:
    if not address.strip():
        raise UserError("Labels need the server's public address. Ask the IT staff for it.")
    if addresses.is_private_to_this_computer(address):
        raise UserError(
            "{address} works only on this computer, so visitors' phones could not open it. "
            "Labels need the server's public address.",
            address=address,
        )
    return addresses.tidy_address(address)


def _no_font(text: str, number: int | None) -> Message:
    if number is None:
        return Message(
            "No font on this computer can write “{text}”, so the labels are printed without it. "
            "Install a font for that script.",
            text=text,
        )
    return Message(
        "No font on this computer can write “{text}”, so label {number} is printed without it. "
        "Install a font for that script.",
        text=text,
        number=number,
    )


def _one_line(text: str) -> str:
    return " ".join("".join(" " if letter < " " else letter for letter in text).split())


def _style(shape: Shape) -> tuple[type, str]:
    return type(shape), shape.colour if isinstance(shape, Fill) else ""


def _draw(pdf: "FPDF", shape: Shape, left: float, top: float) -> None:
    match shape:
        case Fill((x, y, width, height)):
            pdf.rect(left + x, top + y, width, height, "F")
        case Stroke(points, width, colour):
            pdf.set_draw_color(colour)
            pdf.set_line_width(width)
            pdf.polyline([(left + x, top + y) for x, y in points])
        case Words((x, y, width, height), text, size, colour, centred):
            pdf.set_font_size(size)
            pdf.set_text_color(colour)
            pdf.set_xy(left + x, top + y)
            pdf.cell(width, height, text, align="C" if centred else "L")
        case Picture((x, y, width, height), file):
            pdf.image(file, left + x, top + y, width, height, keep_aspect_ratio=True)
