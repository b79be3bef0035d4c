"""Which page the focus becomes."""

from collections.abc import Collection
from dataclasses import replace

from narrator.conversation.asides import TIMER_KEYS
from narrator.conversation.display import is_about_keys
from narrator.conversation.focus import Focus, Stage
from narrator.conversation.phones.buttons import Buttons, Setting
from narrator.conversation.phones.pages import PollPage, PublicPage, SecretPage, Turns
from narrator.conversation.prompt import Prompt
from narrator.core.lines import Line
from narrator.core.questions import Move, OnPhones
from narrator.core.seats import Seat


class PageMaker:
    """Remembers the game's last public question, which outlasts narration and asides."""

    def __init__(self) -> None:
        self.at_keypad = False  # something is being asked that has no page
        self._page: PublicPage | None = None
        self._question: PublicPage | None = None

    @property
    def page(self) -> PublicPage | None:
        return self._page

    def forget(self) -> None:
        self._page = self._question = None

    def offer(
        self, focus: Focus, setting: Setting, receipt: Line, answered: Collection[Seat]
    ) -> None:
        """Of several prompts, phones show a poll, or else the last. Those beside it add buttons."""
        polls = (prompt for prompt in focus.asked if prompt.polled)
        prompt = next(polls, (focus.first, *focus.asked)[-1])
        if focus.early or not (self._page and self._page.prompt is prompt):  # or it stays as it is
            self._page = self._make(prompt, focus, setting, receipt)
            if self._page:
                self._page.beside = tuple(_beside(each, setting) for each in focus.beside)
        if isinstance(self._page, PollPage):
            self._page.asked |= frozenset(answered)
        asking = focus.stage in (Stage.ASKED, Stage.NESTED) and bool(prompt.moves)
        self.at_keypad = asking and self._page is None

    def _make(
        self, prompt: Prompt, focus: Focus, setting: Setting, receipt: Line
    ) -> PublicPage | None:
        of_the_game = bool(prompt.question) and not focus.nested
        if of_the_game and self._question and self._question.prompt.question != prompt.question:
            self._question = None
        before = self._question if of_the_game else None
        # A question is never shown before it is asked, but stays up while the narrator talks.
        if (focus.early and not before) or not prompt.moves or focus.stage is Stage.LINGERING:
            return None
        if focus.nested and not prompt.secret:  # somebody's own business with voice or keypad
            return None
        if prompt.secret and prompt.addressees.seats == ():  # for whoever is at the keypad
            return None
        line = prompt.written
        if line and is_about_keys(line):
            if not prompt.secret:
                return None
            line = Line("phones.page.any-key") if prompt.direct else None  # a step of the keypad's
        text = setting.shown(line) if line else ""
        if prompt.secret or not of_the_game:
            setting = replace(setting, forbids=None)
        if prompt.secret and not prompt.polled:
            buttons = Buttons(setting, prompt.moves, direct=_direct(prompt), stepwise=True)
            again = setting.shown(Line("phones.page.once-more")) * focus.twice
            return SecretPage(prompt, text, Turns(), buttons, focus.table, again)
        text = before.text if before and focus.early else text
        page = _public(prompt, focus, setting, text, before.turns if before else Turns())
        if prompt.polled:
            earlier = before.asked if isinstance(before, PollPage) else frozenset()
            asked, sealed = earlier | set(prompt.polled), setting.shown(receipt)
            page = PollPage(
                prompt, text, page.turns, page.buttons, sealed, asked, minors=page.minors
            )
        self._question = page if of_the_game else self._question
        return page


def _public(prompt: Prompt, focus: Focus, setting: Setting, text: str, turns: Turns) -> PublicPage:
    others = (p for p in focus.asked if p is not prompt and p.addressees.public)
    minor = [move for other in others for move in other.moves if move.key is not None]
    minor += TIMER_KEYS if prompt.timed else ()
    for_all, for_host = ([m for m in prompt.moves if m.on_phones is who] for who in _WHO)
    return PublicPage(
        prompt,
        text,
        turns,
        Buttons(setting, for_all, direct=_direct(prompt), careful=prompt.chatty),
        hosts=Buttons(setting, for_host, minor=bool(for_all)),
        minors=Buttons(setting, minor, minor=True, careful=True),
    )


def _beside(prompt: Prompt, setting: Setting) -> PublicPage:
    setting = replace(setting, forbids=None) if prompt.secret else setting
    for_all, for_host = ([m for m in prompt.moves if m.on_phones is who] for who in _WHO)
    buttons = Buttons(setting, for_all, careful=prompt.chatty)
    return PublicPage(prompt, "", Turns(), buttons, hosts=Buttons(setting, for_host))


_WHO = (OnPhones.ALL, OnPhones.HOST)


def _direct(prompt: Prompt) -> Move | None:
    return prompt.direct[0] if prompt.direct else None
