"""The game's transitions. The strings name methods of the machine."""

from narrator.core.commands import Done, DrawLots, Join, Leave, No, Pick, Yes
from narrator.games.dead_grandma import commands as do
from narrator.games.dead_grandma.state import Phase as P
from narrator.games.machine import Row

_ACTION_CARDS = (do.PlusTwo, do.MinusTwo, do.Draw, do.Invert, do.Swap, do.Shame)
_ASKING = (P.MOST_SPOILED, P.PRIZE, P.WHICH_GREEN, P.BIDDING, P.PLAYING, P.TIEBREAKER)

ROWS = (
    # Somebody goes home or turns up
    Row(P.TIEBREAKER, Leave, P.ALL_PASSED, when="is_tied_leader", do="lose_player"),
    Row(_ASKING, Leave, None, do="lose_player"),
    Row(_ASKING, None, P.OVER, when="one_is_left", do="crown_last"),
    Row((P.PLAYING, P.TIEBREAKER), None, P.PRIZE, when="nobody_bid", do="next_round"),
    Row(_ASKING, Join, None, check="check_newcomer", when="has_room", do="add_player"),
    Row(_ASKING, Join, None, check="check_newcomer", do="put_down_for_next"),
    # Set-up, and the prize
    Row(P.OPENING, None, P.MOST_SPOILED, do="welcome"),
    Row(P.MOST_SPOILED, Pick, P.PRIZE, do="choose_starter"),
    Row(P.MOST_SPOILED, DrawLots, P.PRIZE, do="draw_starter"),
    Row(P.PRIZE, do.Prize, P.WHICH_GREEN, when="may_be_the_wild"),
    Row(P.WHICH_GREEN, Yes, P.BIDDING, do="add_wild"),
    Row(P.WHICH_GREEN, No, P.BIDDING, do="add_green"),
    Row(P.PRIZE, do.Prize, P.BIDDING, do="add_prize"),
    Row(P.PRIZE, do.EndGame, P.OVER, do="crown_richest"),
    Row(P.BIDDING, do.Bid, None, do="note_bid"),
    Row(P.BIDDING, None, P.PLAYING, when="all_bid", do="turn_bids"),
    # Turns
    *(Row(P.PLAYING, card, None, check="check_turn", do="play_card") for card in _ACTION_CARDS),
    Row(P.PLAYING, do.Steal, None, check="check_turn", do="steal"),
    Row(P.PLAYING, do.Pass, None, check="check_turn", do="note_pass"),
    Row(P.PLAYING, do.Block, None, check="check_block", do="block"),
    Row(P.PLAYING, do.BlockDraw, None, do="block_draw"),
    Row(P.PLAYING, do.SetTotal, None, do="set_total"),
    Row(P.PLAYING, Done, P.ALL_PASSED),
    Row(P.PLAYING, None, P.ALL_PASSED, when="all_passed"),
    # Corrections
    Row((P.BIDDING, P.PLAYING), do.CorrectBid, None, do="correct_bid"),
    Row(_ASKING, do.GivePossession, None, do="give_possession"),
    Row(_ASKING, do.TakePossession, None, check="check_owned", do="take_possession"),
    Row(_ASKING, do.Recolor, None, check="check_owned", do="recolor"),
    Row(P.PRIZE, None, P.OVER, when="has_champion", do="crown_champion"),
    # Who takes the prize
    Row(P.ALL_PASSED, None, P.TIEBREAKER, when="is_tied", do="open_tiebreaker"),
    Row(P.ALL_PASSED, None, P.ROUND_OVER, do="settle_by_total"),
    Row(P.TIEBREAKER, do.Bid, None, check="check_tiebreaker", do="note_tiebreaker"),
    Row(P.TIEBREAKER, None, P.ROUND_OVER, when="all_shown", do="settle_by_tiebreaker"),
    # Who wins the game
    Row(P.ROUND_OVER, None, P.OVER, when="has_champion", do="crown_champion"),
    Row(P.ROUND_OVER, None, P.BIDDING, when="has_contenders", do="open_sudden_death"),
    Row(P.ROUND_OVER, None, P.PRIZE, do="next_round"),
)
