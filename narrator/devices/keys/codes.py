"""What Linux's key codes mean (input-event-codes.h). Letters follow the US layout."""

from narrator.core.questions import Key

EV_KEY, EV_LED = 1, 17
LED_NUM_LOCK = 0
VOLUME_STEPS = {114: -1, 115: 1}
SHIFTS = frozenset({42, 54})
CONTROLS = frozenset({29, 97})

# Keypad 1, Keypad Enter, 1 and End. A speakerphone's buttons or a television's remote has none.
KEYPAD_SIGNS = frozenset({79, 96, 2, 107})


def _row(first: int, keys: str) -> dict[int, str]:
    return dict(enumerate(keys, start=first))


# Num Lock is not here, so the presses that some pads wrap round each digit mean nothing.
MEANINGS: dict[int, str] = {
    **_row(71, "789-456+1230."),
    55: Key.REPEAT,
    96: Key.ENTER,
    98: Key.MENU,
    121: ",",
    # Pads that keep Num Lock to themselves send Home, the arrows and so on.
    **_row(102, "789461230"),
    111: Key.CLEAR,
    # Full keyboards, and pads that pretend to be one.
    **_row(2, "1234567890-+"),
    **_row(16, "qwertyuiop"),
    **_row(30, "asdfghjkl"),
    **_row(44, "zxcvbnm,./"),
    1: Key.CLEAR,
    14: Key.CLEAR,
    28: Key.ENTER,
    40: "'",
    57: " ",
}

SHIFTED = {"8": "*", "/": "?"} | {c: c.upper() for c in "abcdefghijklmnopqrstuvwxyz"}
