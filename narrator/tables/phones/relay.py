"""The phones as an input: open prompts become their pages, and taps become drafts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from narrator.conversation.asides import BACK, FIXED_KEYS, TIMER_KEYS
from narrator.conversation.devices import Devices
from narrator.conversation.open_prompts import OpenPrompts
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.lines import Line
from narrator.core.phones import Page, Phones, SharedPage, Tapped
from narrator.core.questions import Move
from narrator.core.seats import Seat
from narrator.language.wording import Words
from narrator.tables.phones.buttons import Buttons
from narrator.tables.phones.pages import PollPage, PublicPage, SecretPage
from narrator.tables.phones.seats import PhoneSeats

_MENU = FIXED_KEYS[1]


class Relay:
    """A `TapInput`. A seat's page is built by adding to an empty one what that seat may know."""

    def __init__(self, phones: Phones, devices: Devices) -> None:
        self.seats = PhoneSeats(phones, devices.wording)
        self._phones = phones
        self._display = devices.display
        self._shown = devices.wording.shown
        self._page: PublicPage | None = None
        self._poll: PollPage | None = None  # kept while asides come between its answers
        self._hands: dict[Seat, tuple[str, ...]] = {}
        self._notes: dict[Seat, str] = {}
        self._secrets: Mapping[Seat, str] | None = None

    def close(self) -> None:
        self._phones.close()

    # What is private to a seat

    def show_hand(self, seat: Seat, hand: Sequence[Line]) -> None:
        self._hands[seat] = tuple(map(self._shown, hand))

    def show_note(self, seat: Seat, note: Line) -> None:
        self._notes[seat] = self._shown(note)

    @contextmanager
    def showing(self, secrets: Mapping[Seat, Line]) -> Iterator[None]:
        self._secrets = {seat: self._shown(line) for seat, line in secrets.items()}
        try:
            yield
        finally:
            self._secrets = None

    def clear_notes(self) -> None:
        self._notes.clear()

    def start_over(self) -> None:
        self._page = self._poll = None
        self._notes.clear()

    def clear_hands(self) -> None:
        self._hands.clear()

    # As an input

    def offer(self, prompts: OpenPrompts) -> None:
        """Of several prompts, phones show a poll, or else the last. An unchanged one stays."""
        polls = (prompt for prompt in prompts.prompts if prompt.polled)
        prompt = next(polls, (prompts.first, *prompts.prompts)[-1])
        if prompts.early or not (self._page and self._page.prompt is prompt):
            self._page = self._page_for(prompt, prompts)

    def read(self, event: Tapped) -> list[Draft]:
        page = self._page
        draft = page.take(event) if page and event.turn == page.turn else None
        return [draft] if draft else []

    def arrivals(self) -> list[Words]:
        return self.seats.arrivals()

    def publish(self, saying: object) -> None:
        self.seats.admit_announced(saying)
        view = self._display.view
        clock = f"{view.timer.seconds // 60}:{view.timer.seconds % 60:02}" if view.timer else ""
        shared = SharedPage(
            phase=view.phase,
            dark=view.dark,
            chairs=view.seats,
            notes=view.notes,
            captions=view.captions,
            clock=clock,
            waiting=self._page.prompt.polled if self._page and not view.dark else (),
            timeline=view.timeline,
            inviting=view.invitation is not None,
        )
        self._phones.show(shared, {p.seat: self._page_at(p.seat) for p in self.seats.players})

    def _page_at(self, seat: Seat) -> Page:
        page = self._page.at(seat) if self._page else Page()
        secret = ""
        if self._secrets is not None and self._page and (page.buttons or seat in self._secrets):
            secret = self._secrets.get(seat, self._shown(Line("phones.page.asleep")) * page.decoy)
        note = page.note or self._notes.get(seat, "")
        return replace(page, note=note, secret=secret, hand=self._hands.get(seat, ()))

    def _page_for(self, prompt: Prompt, prompts: OpenPrompts) -> PublicPage | None:
        if prompt.question and not prompt.nested and not self._continues(prompt):
            self._poll = None
        if prompts.early:  # a poll that has been asked stays up while the narrator talks
            if self._poll and self._continues(prompt):
                self._poll.prompt = prompt
                return self._poll
            return None
        if not prompt.moves:
            return None
        line, players = prompt.written or prompt.line, prompts.players
        text = self._shown(line) if line else ""
        if prompt.secret and not prompt.polled:
            buttons = Buttons(self._shown, players, prompt.moves, stepwise=True)
            once_more = self._shown(Line("phones.page.once-more")) * prompt.twice
            return SecretPage(prompt, text, buttons, players, prompts.dark, once_more)
        minor = _minor_moves(prompt, prompts)
        buttons = Buttons(self._shown, players, prompt.moves, minor, careful=prompt.chatty)
        if prompt.polled:
            return self._poll_page(prompt, text, buttons)
        return PublicPage(prompt, text, buttons)

    def _continues(self, prompt: Prompt) -> bool:
        return bool(prompt.polled and self._poll and self._poll.prompt.question == prompt.question)

    def _poll_page(self, prompt: Prompt, text: str, buttons: Buttons) -> PollPage:
        if self._poll:
            self._poll = replace(self._poll, prompt=prompt, text=text, buttons=buttons)
        else:
            receipt = Line("phones.page.looked" if self._secrets else "phones.page.sealed")
            asked = frozenset(prompt.polled)
            self._poll = PollPage(prompt, text, buttons, self._shown(receipt), asked)
        return self._poll


def _minor_moves(prompt: Prompt, prompts: OpenPrompts) -> list[Move]:
    """The small buttons: the timer's, the keyed moves of other public prompts, and the menu."""
    beside = (p for p in prompts.prompts if p is not prompt and p.addressees.public)
    moves = [move for other in beside for move in other.moves if move.key is not None]
    moves += TIMER_KEYS if prompt.timed else ()
    return [*moves, *([BACK] if prompt.nested else [] if prompts.dark else [_MENU])]
