"""The game's transitions. The strings name methods of the machine."""

from narrator.core.commands import Done, DrawLots, Join, Leave, No, Pick, TimeUp, Yes
from narrator.games.dying_message import commands as do
from narrator.games.dying_message.state import Phase as P
from narrator.games.machine import Row

_VOIDABLE = (
    P.CRIME_SCENE,
    P.RETURNING,
    P.DEDUCTION,
    P.OVERTIME,
    P.ACCUSATION,
    P.GUESSES,
    P.CHECKING_GUESSES,
)
_SETTING_UP = (P.MODE, P.WHICH_DIE, P.FIRST_VICTIM, P.NAMING_FRIENDS)
_BEFORE_THE_REVEAL = (P.WOODEN_DIE, P.LOCKING_IN, P.READY, P.RACE, *_VOIDABLE)
_AWARDS = (P.BEST_AWARD, P.FAVOURITE_AWARD)
_PLAYING = (*_SETTING_UP, *_BEFORE_THE_REVEAL, P.EXPLANATION)

ROWS = (
    # Somebody goes home or turns up
    Row((*_PLAYING, *_AWARDS), Leave, P.OVER, when="leaves_one", do="end_for_lack_of_players"),
    Row(_BEFORE_THE_REVEAL, Leave, P.BETWEEN_ROUNDS, when="is_victim", do="lose_victim"),
    Row(_BEFORE_THE_REVEAL, Leave, None, do="lose_detective"),
    Row(_AWARDS, Leave, P.BETWEEN_ROUNDS, do="restart_awards"),
    Row(_PLAYING, Leave, None, do="see_off"),
    Row(_PLAYING, Join, None, check="check_newcomer", when="has_room", do="seat_newcomer"),
    Row((*_PLAYING, *_AWARDS), Join, None, check="check_newcomer", do="put_down_for_next"),
    # Set-up
    Row(P.OPENING, None, P.MODE, when="mode_is_open", do="greet"),
    Row(P.OPENING, None, P.MODE_SET, do="greet"),
    Row(P.MODE, do.ChooseMode, P.MODE_SET, check="check_mode", do="choose_mode"),
    Row(P.MODE_SET, None, P.NEW_SCENE, when="is_speedy", do="welcome"),
    Row(P.MODE_SET, None, P.WHICH_DIE, when="die_is_open", do="welcome"),
    Row(P.MODE_SET, None, P.FIRST_VICTIM, do="welcome_and_get_ready"),
    Row(P.WHICH_DIE, Yes, P.FIRST_VICTIM, do="use_wooden_die"),
    Row(P.WHICH_DIE, No, P.FIRST_VICTIM, do="get_ready"),
    Row(P.FIRST_VICTIM, do.UseFriends, P.NAMING_FRIENDS, do="start_naming"),
    Row(P.NAMING_FRIENDS, do.NameFriend, None, check="check_friend", do="name_friend"),
    Row(P.NAMING_FRIENDS, None, P.FIRST_VICTIM, when="six_named", do="line_up_friends"),
    Row(P.NAMING_FRIENDS, Done, P.FIRST_VICTIM),
    Row(P.FIRST_VICTIM, Pick, P.NEW_SCENE, do="choose_victim"),
    Row(P.FIRST_VICTIM, DrawLots, P.NEW_SCENE, do="draw_victim"),
    # The murderer
    Row(P.NEW_SCENE, None, P.LOCKING_IN, when="is_speedy", do="lay_out"),
    Row(P.NEW_SCENE, None, P.WOODEN_DIE, when="has_wooden_die", do="lay_out"),
    Row(P.NEW_SCENE, None, P.TELLING_DIE, do="lay_out_and_roll"),
    Row(P.TELLING_DIE, Done, P.READY),
    Row(P.WOODEN_DIE, do.KeyDie, P.READY, do="note_die"),
    Row(P.LOCKING_IN, do.LockIn, None, do="lock_in"),
    Row(P.LOCKING_IN, None, P.READY, when="all_locked_in"),
    Row(P.READY, do.AskAgain, P.TELLING_DIE, do="tell_again"),
    # The crime scene
    Row(P.READY, Done, P.RACE, when="is_speedy"),
    Row(P.READY, Done, P.CRIME_SCENE, do="open_scene"),
    Row(P.CRIME_SCENE, do.AskAgain, P.TELLING_AGAIN, do="tell_again"),
    Row(P.TELLING_AGAIN, Done, P.CRIME_SCENE),
    Row(P.CRIME_SCENE, Done, P.RETURNING, do="call_back"),
    Row(P.CRIME_SCENE, TimeUp, P.RETURNING, do="call_back"),
    Row(P.RACE, do.GrabFelt, P.RETURNING, do="end_race"),
    # Deduction: the limit is firm only when the detectives compete
    Row(P.RETURNING, Done, P.DEDUCTION, do="open_deduction"),
    Row(P.DEDUCTION, TimeUp, P.POINTING, when="is_competitive"),
    Row(P.DEDUCTION, TimeUp, P.OVERTIME),
    Row((P.DEDUCTION, P.OVERTIME), Done, P.POINTING),
    # The reveal
    Row(P.POINTING, None, P.GUESSES, when="is_competitive", do="ready_go"),
    Row(P.POINTING, None, P.ACCUSATION, do="ready_go"),
    Row(P.ACCUSATION, do.Accuse, P.EXPLANATION, do="accuse"),
    Row(P.GUESSES, do.MakeGuess, None, do="note_guess"),
    Row(P.GUESSES, None, P.CHECKING_GUESSES, when="all_guessed"),
    Row(P.CHECKING_GUESSES, No, P.GUESSES, do="forget_guesses"),
    Row(P.CHECKING_GUESSES, Yes, P.EXPLANATION, do="reveal"),
    Row(_VOIDABLE, do.VoidScene, P.NEW_SCENE, do="void_scene"),
    Row(
        P.EXPLANATION,
        do.VoidScene,
        P.BETWEEN_ROUNDS,
        when="victim_has_gone",
        do="void_revealed_scene",
    ),
    Row(P.EXPLANATION, do.VoidScene, P.NEW_SCENE, do="void_revealed_scene"),
    Row(P.EXPLANATION, Done, P.BETWEEN_ROUNDS),
    Row(P.BETWEEN_ROUNDS, None, P.NEW_SCENE, when="rounds_remain", do="next_round"),
    # The epilogue
    Row(P.BETWEEN_ROUNDS, None, P.OVER, when="is_competitive", do="crown"),
    Row(P.BETWEEN_ROUNDS, None, P.BEST_AWARD, do="open_awards"),
    Row(P.BEST_AWARD, do.Award, None, check="check_award", do="award_best"),
    Row(P.BEST_AWARD, None, P.FAVOURITE_AWARD, when="all_gave_best", do="open_favourites"),
    Row(P.FAVOURITE_AWARD, do.Award, None, check="check_award", do="award_favourite"),
    Row(P.FAVOURITE_AWARD, None, P.OVER, when="all_gave_favourite", do="crown"),
)
