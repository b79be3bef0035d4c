"""Which of a released game's facts must be the same today, now that some questions have changed."""


def comparable(then, now):
    """Both sets of facts, less what a migration is meant to change."""
    then, now = dict(then), dict(now)
    if "tableau" in then:  # Dead Grandma's board left out those who had gone
        names = [name for name, *_ in then["places"]]
        now["places"] = [place for place in now["places"] if place[0] in names or not place[1]]
        for each in (then, now):  # and drew a newcomer who was waiting as out
            each["places"] = [[name, *rest] for name, _, *rest in each["places"]]
        if all(total is None for *_, total in then["places"]):  # and hid the last winning total
            now["places"] = [[*place, None] for *place, _ in now["places"]]
    if "deck" in then and "cards" not in then and now["eyes closed"] > then["eyes closed"]:
        # A host who was reporting the night with eyes open now reports it before they open.
        _drop(then, now, "eyes closed", "in_peril")
        then["places"], now["places"] = ([p[:2] for p in each["places"]] for each in (then, now))
    if "deck" in then and "cards" not in then and "show" in now["first answer"]:
        _drop(then, now, "first answer")  # a host is asked about an action card and a role at once
    if then.get("in_peril") and (then.get("first answer"), now.get("first answer")) == (
        ["yes"],
        ["no"],
    ):
        _drop(then, now, "first answer")  # somebody who has played their card is no longer asked
    if then.get("cards") == {}:
        # A keypad that was going round for the cards goes on from dusk, and the roles claim them.
        _drop(then, now, "cards", "keyed", "first answer", "from")
    if isinstance(then.get("rounds"), list):  # a swap of two like cards was not noted
        pairs = zip(then["rounds"], now["rounds"], strict=False)
        noted = [{**new, "swapped": old["swapped"] and new["swapped"]} for old, new in pairs]
        now["rounds"] = noted + now["rounds"][len(noted) :]
    if then.get("ending") in ("draw", "nobody") and now["waiting for"] is None:
        _drop(then, now, "waiting for", "first answer", "winners")  # nobody can have won
    return then, now


def _drop(then, now, *names):
    for name in names:
        del then[name], now[name]
