"""Keeps the phones in step with the dialogue: every prompt that is asked becomes their page."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from narrator.conversation.asides import BACK, FIXED_KEYS, TIMER_KEYS
from narrator.conversation.dialogue import Dialogue
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.events import Event
from narrator.core.lines import Line
from narrator.core.phones import Display, Page, Phones, SeatsChanged, Tapped
from narrator.core.questions import Move
from narrator.core.seats import Player, Seat
from narrator.core.view import View
from narrator.tables.phones_buttons import Buttons
from narrator.tables.phones_offers import Offer, Secret

MENU_BUTTON = FIXED_KEYS[1]


class Relay:
    """A page is built by adding to an empty one what its seat may know."""

    def __init__(self, phones: Phones, dialogue: Dialogue) -> None:
        self.phones = phones
        self.players: tuple[Player, ...] = ()
        self.hands: dict[Seat, tuple[str, ...]] = {}
        self.notes: dict[Seat, str] = {}
        self.awake: Collection[Seat] = ()  # who answers secret prompts
        self.seen: Move | None = None  # stands in for a secret prompt's own moves
        self.in_lobby: Callable[[], list[Draft] | None] | None = None  # told when seats change
        self._dialogue = dialogue
        self._shown = dialogue.stage.wording.shown
        self._secrets: Mapping[Seat, str] | None = None
        self._prompt: Prompt | None = None
        self._offer: Offer | None = None
        self._standing: tuple[Prompt, Offer] | None = None
        self._early: dict[Seat, Tapped] = {}
        self._unannounced: dict[tuple[int, Seat], str] = {}
        self._admitted: dict[Seat, int] = {}
        self._said = dialogue.stage.display.view.said
        self._hooks = dialogue.on_prompt, dialogue.on_other, dialogue.stage.before_waiting
        dialogue.stage.before_waiting = self._publish
        dialogue.on_prompt, dialogue.on_other = self._follow, self._hear
        dialogue.stage.display.screens.append(self)

    def close(self) -> None:
        dialogue = self._dialogue
        dialogue.on_prompt, dialogue.on_other, dialogue.stage.before_waiting = self._hooks
        dialogue.stage.display.screens.remove(self)
        self.phones.close()

    def seat(self, players: tuple[Player, ...]) -> None:
        self.players = players
        self.phones.fix_seats(players)

    def has_phone(self, seat: Seat, *, present: bool = False) -> bool:
        holder = self.phones.holders.get(seat)
        return holder is not None and (holder.present or not present)

    def buttons(self, moves: Sequence[Move], *minor: Move, careful: bool = False) -> Buttons:
        return Buttons(self._shown, self._dialogue.players, moves, minor, careful=careful)

    def stand(self, standing: tuple[Prompt, Offer] | None) -> None:
        """Show this offer in place of that prompt's own, and between prompts too."""
        self._standing = standing
        self._follow(self._prompt)

    @contextmanager
    def offering(self, prompt: Prompt, offer: Offer) -> Iterator[None]:
        self.stand((prompt, offer))
        try:
            yield
        finally:
            self.stand(None)

    @contextmanager
    def telling(self, secrets: Mapping[Seat, Line]) -> Iterator[None]:
        self._secrets = {seat: self._shown(line) for seat, line in secrets.items()}
        try:
            yield
        finally:
            self._secrets = None

    def show(self, view: View) -> None:
        """Watches the captions for a new phone's announcement."""
        if view.said != self._said:
            self._said = view.said
            for key, announcement in list(self._unannounced.items()):
                if announcement == view.captions[-1]:
                    del self._unannounced[key]
                    self._admit(*key)

    def _publish(self) -> None:
        """Only when the loop comes to rest, so that phones see no half-made states."""
        view = self._dialogue.stage.display.view
        clock = f"{view.timer.seconds // 60}:{view.timer.seconds % 60:02}" if view.timer else ""
        display = Display(
            phase=view.phase,
            dark=view.dark,
            chairs=view.seats,
            notes=view.notes,
            captions=view.captions,
            clock=clock,
            waiting=self._offer.waiting if self._offer and not view.dark else (),
            timeline=view.timeline,
            inviting=view.invitation is not None,
        )
        self.phones.show(display, {p.seat: self._page(p.seat) for p in self.players})

    def _page(self, seat: Seat) -> Page:
        page = self._offer.page(seat) if self._offer else Page()
        secret = ""
        if self._secrets is not None and self._offer and (page.buttons or seat in self._secrets):
            secret = self._secrets.get(seat, self._shown(Line("phones.page.asleep")) * page.decoy)
        note = page.note or self.notes.get(seat, "")
        return replace(page, note=note, secret=secret, hand=self.hands.get(seat, ()))

    def _follow(self, prompt: Prompt | None) -> None:
        self._prompt = prompt
        asked, standing = self._standing or (None, None)
        if standing and (prompt is None or prompt is asked or prompt.secret):
            self._offer = standing
        else:
            self._offer = self._mirror(prompt) if prompt and prompt.moves else None
        if prompt is not None and prompt is asked:
            self._dialogue.stage.held.extend(self._early.values())
            self._early.clear()
        if prompt:
            self._announce_seats()

    def _mirror(self, prompt: Prompt) -> Offer:
        dialogue = self._dialogue
        text = self._shown(prompt.line) if prompt.line else ""
        if prompt.secret:
            moves = (self.seen,) if self.seen else prompt.moves
            buttons = Buttons(self._shown, dialogue.players, moves, stepwise=True)
            once_more = self._shown(Line("phones.page.once-more")) * prompt.twice
            return Secret(text, buttons, self.awake, dialogue.players, dialogue.dark, once_more)
        minor = [BACK] if prompt.nested else [] if dialogue.dark else [MENU_BUTTON]
        if dialogue.alarm_set and dialogue.countdown and dialogue.countdown.limited:
            minor[:0] = () if prompt.nested else TIMER_KEYS
        return Offer(text, self.buttons(prompt.moves, *minor, careful=prompt.chatty))

    def _hear(self, event: Event) -> list[Draft] | None:
        if isinstance(event, SeatsChanged):
            self._announce_seats()
            return self.in_lobby() if self.in_lobby else None
        if not (isinstance(event, Tapped) and self._offer and event.turn == self._offer.turn):
            return None
        asked, standing = self._standing or (None, None)
        if self._offer is standing and self._prompt is not asked:
            if event.final:
                self._early.setdefault(event.seat, event)
            return None
        draft = self._offer.take(event)
        return [draft] if draft else None

    def _admit(self, phone: int, seat: Seat) -> None:
        self._admitted[seat] = phone
        self.phones.admit(phone, seat)

    def _announce_seats(self) -> None:
        """A phone is admitted when its announcement begins. One that is cut off is made again."""
        stage = self._dialogue.stage
        for seat, holder in self.phones.holders.items():
            key = holder.phone, seat
            if holder.admitted:
                continue
            if self.in_lobby or self._admitted.get(seat) == holder.phone:
                self._admit(*key)
            elif not (key in self._unannounced and stage.speaking):
                line = Line("phones.moved", who=Player(seat, holder.name))
                words = stage.wording.aloud(line)
                self._unannounced[key] = words.text
                stage.speak([words])
