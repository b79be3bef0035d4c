"""Drawing the view, large enough to read across a table. All text is `Text`, never markup."""

from collections.abc import Iterator
from functools import lru_cache

import segno
from pyfiglet import Figlet
from rich import box
from rich.align import Align
from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.panel import Panel
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from narrator.core.view import Invitation, NamedTimerView, SeatView, View, clock_face

_TOKEN_COLORS = {"red": "red", "blue": "blue", "green": "green", "yellow": "yellow"}
_TOKEN_COLORS |= {"purple": "magenta", "orange": "dark_orange"}
_ROOM_FOR_BANNER = 7 + 4  # its rows, and a few captions


class Picture:
    """Fills the terminal: the table above, what can be done below, and captions in between."""

    def __init__(self, view: View, secret: str) -> None:
        self._view = view
        self._secret = secret

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        view, height = self._view, options.height or console.height
        free = options.update(height=None)

        def rows(*parts: RenderableType) -> list[list[Segment]]:
            style = console.get_style("grey50" if view.dark else "none")
            return console.render_lines(Group(*parts), free, style=style)

        below = rows(*_controls(view, self._secret))
        if view.invitation:
            below = rows(_invitation(view.invitation, view.question))
        above = rows(_heading(view), *_table(view, roomy=True))
        if len(above) + len(below) + 4 > height:
            above = rows(_heading(view), *_table(view, roomy=False))
        if height - len(above) - len(below) >= _ROOM_FOR_BANNER:
            above[1:1] = rows(*_banner(view, options.max_width))
        room = max(height - len(above) - len(below), 0)
        story = rows(*_timeline(view)) if view.timeline else []
        captions = rows(*_captions(view))
        middle = (story + captions[-2:] if story else captions)[-room:] if room else []
        padding = rows(Text("")) * (room - len(middle))
        for number, row in enumerate([*above, *padding, *middle, *below][-height:]):
            if number:
                yield Segment.line()
            yield from row


@lru_cache(maxsize=1)
def _invitation(invitation: Invitation, question: str) -> Table:
    """The address and its QR code, two of whose rows share a row of text so as to fit in 24."""
    dots = [[*row] for row in segno.make_qr(invitation.link, error="l").matrix_iter(border=2)]
    pairs = zip(dots[::2], [*dots[1::2], dots[0]], strict=True)
    qr = ("".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
    words = Text.assemble(
        ("Scan this, or open\n", ""),
        (f"{invitation.address}\n", "bold gold3"),
        f"{invitation.named_address}\n\n" if invitation.name else "\n",
        ("Room code ", ""),
        (f"{invitation.code}\n\n", "bold gold3"),
        question,
    )
    grid = Table.grid(padding=(0, 3))
    grid.add_column(no_wrap=True)
    grid.add_row(Text("\n".join(qr), style="grey0 on grey100"), words)
    return grid


def _clock(view: View) -> str:
    return clock_face(view.timer.seconds) if view.timer else ""


def _heading(view: View) -> Text:
    paused = "paused" if view.timer and view.timer.paused else ""
    parts = filter(None, (view.title or "narrator", view.phase, _clock(view), paused))
    return Text("  ·  ".join(parts), style="bold", justify="center")


def _banner(view: View, width: int) -> Iterator[RenderableType]:
    soonest = min((timer.seconds for timer in view.timers if not timer.paused), default=None)
    at_rest = clock_face(soonest) if soonest is not None and not view.title else view.phase
    if big := _big(_clock(view) or at_rest, width):
        yield Text("")
        yield Align.center(Text(big, style="grey30" if view.dark else "gold3", no_wrap=True))


@lru_cache(maxsize=8)
def _big(text: str, width: int) -> str:
    """The longest start of the text, to a comma or colon, that fits in block letters."""
    for words in (text, text.split(",")[0], text.split(": ")[0]):
        rows = _font().renderText(words).rstrip().splitlines() if words.isascii() else []
        if rows and max(map(len, rows)) <= width:
            return "\n".join(row for row in rows if row.strip())
    return ""


@lru_cache(maxsize=1)
def _font() -> Figlet:
    return Figlet(font="ansi_regular", width=1000)


def _table(view: View, *, roomy: bool) -> Iterator[RenderableType]:
    if roomy:
        cards = (Panel(_seat(s, "\n", view.dark), box.ROUNDED, expand=False) for s in view.seats)
        yield Align.center(Columns(cards, padding=0))
    else:
        yield Columns((_seat(seat, " ", view.dark) for seat in view.seats), padding=(0, 3))
    if view.notes:
        yield Text("  ·  ".join(view.notes), justify="center")
    if view.timers:
        timers = (_timer(timer, view.dark) for timer in view.timers)
        yield Align.center(Columns(timers, padding=(0, 3)))


def _timer(timer: NamedTimerView, dark: bool) -> Text:
    state = "ringing" if timer.ringing else clock_face(timer.seconds) + " paused" * timer.paused
    style = "" if dark else "bold reverse red" if timer.ringing else "bold gold3"
    return Text.assemble(f"{timer.name} ", (state, style))


def _seat(seat: SeatView, gap: str, dark: bool) -> Text:
    style = "dim strike" if seat.out else "" if dark else "bold gold3" if seat.marked else "bold"
    text = Text.assemble((f"{seat.seat} ", "dim"), (seat.name, style))
    if seat.out:
        text.append(" out", "dim" if dark else "red")
    if seat.score is not None:
        text.append(f"  {seat.score}", "bold cyan")
    if seat.note:
        text.append(gap + seat.note, "italic")
    for token in seat.tokens:
        color = _TOKEN_COLORS.get(token.color, "white")
        text.append(gap).append(f"■ {token.color}", f"{color} strike" if token.covered else color)
    return text


def _timeline(view: View) -> Iterator[Text]:
    for title, events in view.timeline:
        yield Text.assemble((f"{title}: ", "bold gold3"), " ".join(events))
    yield Text("")


def _captions(view: View) -> Iterator[Text]:
    for age, caption in enumerate(view.captions, start=1 - len(view.captions)):
        yield Text(caption, style="dim" if age or view.dark else "bold")


def _controls(view: View, secret: str) -> Iterator[RenderableType]:
    if secret:
        yield Panel(Text(secret, justify="center"), box.DOUBLE, title="For your eyes only")
    key_style = "" if view.dark else "bold cyan"
    legend = (Text.assemble((keys, key_style), " ", meaning) for keys, meaning in view.legend)
    parts: list[RenderableType] = [Text(view.question, style="" if view.dark else "bold")]
    parts.append(Columns(legend, padding=(0, 3)))
    heard = Text(f"heard: {view.heard}") if view.heard else None
    typed = Text(f"> {view.entry}▏", style="bold") if view.entry else None
    yield Panel(Group(*parts), box.ROUNDED, subtitle=typed or heard, subtitle_align="left")
    yield from (Text(notice, style="dim" if view.dark else "yellow") for notice in view.notices)
