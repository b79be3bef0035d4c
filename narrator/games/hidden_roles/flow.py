"""The flow of the game: when the narrator keeps the secrets, and when a host does."""

from typing import Final

from narrator.core.commands import Done, Leave, No, Pick, Yes
from narrator.games.hidden_roles.commands import (
    BringBack,
    Claim,
    CorrectCard,
    CorrectRoles,
    Declare,
    Hold,
    PutOut,
    Reveal,
    Shoot,
    Show,
    Vote,
)
from narrator.games.hidden_roles.moderator import OPEN_ROWS
from narrator.games.hidden_roles.phases import RULING, VOTING, Phase
from narrator.games.machine import Row

BETWEEN_VOTES: Final = (Phase.COUNCIL, Phase.DUSK)
_ONCE_THE_DEAD_ARE_COUNTED: Final = tuple(p for p in RULING if p is not Phase.CHEAT_DEATH)
_MAY_END: Final = (Phase.MORNING, *_ONCE_THE_DEAD_ARE_COUNTED, Phase.EVENING, Phase.CURFEW)
_MAY_SHOOT: Final = (*_MAY_END, Phase.CHEAT_DEATH, Phase.CHECKED)
_MID_QUESTION: Final = tuple(p for p in RULING if p not in (*BETWEEN_VOTES, Phase.CHORE))

ROWS: Final = (
    *OPEN_ROWS,
    Row(Phase.DECK, Done, Phase.WHO_DEALS, when="_may_deal"),
    Row(Phase.DECK, Done, Phase.DUSK, when="_has_lost_a_night", do="_deal_again"),
    Row(Phase.DECK, Done, Phase.LEARNING, when="_has_mismatched", do="_ask_for_cards"),
    Row(Phase.DECK, Done, Phase.PERSONALITIES, do="_hand_out_cards"),
    Row(Phase.WHO_DEALS, No, Phase.DUSK, when="_has_lost_a_night", do="_deal_again"),
    Row(Phase.WHO_DEALS, No, Phase.LEARNING, when="_has_mismatched", do="_ask_for_cards"),
    Row(Phase.WHO_DEALS, No, Phase.PERSONALITIES, do="_hand_out_cards"),
    Row(Phase.WHO_DEALS, Yes, Phase.DEALING, do="_deal"),
    Row(Phase.DEALING, Done, Phase.PERSONALITIES, do="_finish_dealing"),
    Row(Phase.PERSONALITIES, None, Phase.DEALT, when="_has_no_personalities"),
    Row(Phase.PERSONALITIES, Done, Phase.DEALT),
    Row(Phase.DEALT, None, Phase.DUSK, when="_needs_no_poll"),
    Row(Phase.DEALT, None, Phase.LEARNING, do="_ask_for_cards"),
    Row((Phase.LEARNING, Phase.CORRECTING), Hold, None, do="_hold"),
    Row(Phase.LEARNING, None, Phase.DUSK, when="_cards_add_up", do="_take_cards"),
    Row(Phase.LEARNING, None, Phase.DECK, when="_all_keyed", do="_start_again"),
    # The night
    *(Row(Phase.NIGHT, answer, None, do="_take_step") for answer in (Claim, Pick, Yes, No, Done)),
    Row(Phase.NIGHT, None, Phase.DECK, when="_first_claims_fail", do="_lose_the_night"),
    Row(Phase.NIGHT, None, Phase.DAWN, when="_night_is_over", do="_break_dawn"),
    Row(Phase.NIGHT, None, None, when="_at_aside", do="_take_aside"),
    # Dawn
    Row(Phase.DAWN, None, Phase.CHEAT_DEATH, when="_somebody_attacked", do="_name_victim"),
    Row(Phase.DAWN, None, Phase.MORNING, do="_count_the_dead"),
    Row(Phase.CHEAT_DEATH, None, Phase.DAWN, when="_has_no_action_cards", do="_let_die"),
    Row(Phase.CHEAT_DEATH, Yes, Phase.DAWN, do="_answer_attack"),
    Row(Phase.CHEAT_DEATH, No, Phase.DAWN, do="_answer_attack"),
    # A shot cuts in wherever somebody has gone out, and nothing else happens until it is fired.
    Row(_MAY_SHOOT, Shoot, None, do="_shoot"),
    Row((*_MAY_END, Phase.CHECKED), None, Phase.CONFIRMING, when="_rests_on_claims"),
    Row((*_MAY_END, Phase.CHECKED), None, Phase.OVER, when="_is_won", do="_crown"),
    Row(Phase.MORNING, None, Phase.CHORE, when="_has_chore"),
    Row(Phase.MORNING, None, Phase.COUNCIL, do="_open_council"),
    Row(Phase.CHORE, Done, Phase.COUNCIL, do="_finish_chore"),
    # The secret ballot
    Row(VOTING, Vote, None, do="_cast"),
    Row(VOTING, None, Phase.REPRIEVE, when="_has_majority", do="_sentence_by_ballot"),
    Row(Phase.VOTE, None, Phase.OVERTIME, when="_all_voted", do="_debate_on_by_ballot"),
    Row(Phase.LAST_VOTE, None, Phase.EVENING, when="_all_voted", do="_sentence_nobody_by_ballot"),
    # The sentence
    Row(Phase.REPRIEVE, None, Phase.EVENING, when="_has_no_action_cards", do="_carry_out_sentence"),
    Row(Phase.REPRIEVE, Yes, Phase.EVENING, do="_answer_sentence"),
    Row(Phase.REPRIEVE, No, Phase.EVENING, do="_answer_sentence"),
    Row(Phase.EVENING, None, Phase.CURFEW, do="_collect_the_cursed"),
    Row(Phase.CURFEW, None, Phase.STALEMATE, when="_is_stalemate"),
    Row(Phase.CURFEW, None, Phase.DUSK),
    # Rulings
    Row(RULING, PutOut, None, do="_rule_out"),
    Row(RULING, Leave, None, do="_send_home"),
    Row(Phase.CHEAT_DEATH, None, Phase.DAWN, when="_peril_is_past", do="_drop_peril"),
    Row(Phase.REPRIEVE, None, Phase.EVENING, when="_peril_is_past", do="_drop_peril"),
    Row(RULING, BringBack, None, do="_bring_back"),
    Row(RULING, Reveal, None, do="_reveal"),
    Row(_MAY_SHOOT, CorrectCard, None, do="_correct_card"),
    Row(BETWEEN_VOTES, CorrectRoles, None, when="_is_claimed", do="_claim_again"),
    Row(BETWEEN_VOTES, CorrectRoles, Phase.CORRECTING, do="_ask_again"),
    Row(Phase.CORRECTING, None, Phase.DUSK, when="_all_keyed_at_dusk", do="_correct"),
    Row(Phase.CORRECTING, None, Phase.COUNCIL, when="_all_keyed", do="_correct"),
    # A card that would end the game, and is known only from a claim
    Row(Phase.CONFIRMING, Yes, Phase.CHECKED, do="_confirm_cards"),
    Row(Phase.CONFIRMING, No, Phase.MISTAKEN),
    Row((Phase.CONFIRMING, Phase.MISTAKEN), CorrectCard, Phase.CHECKED, do="_correct_card"),
    Row(Phase.CHECKED, None, Phase.REPRIEVE, when="_is_sentence_pending"),
    Row(Phase.CHECKED, None, Phase.EVENING, when="_is_evening"),
    Row(Phase.CHECKED, None, Phase.MORNING),
)

HOSTED_ROWS: Final = (
    *OPEN_ROWS,
    Row(Phase.DECK, Done, Phase.DUSK, do="_hand_out_cards"),
    Row(Phase.NIGHT, Done, None, do="_next_call"),
    Row(Phase.NIGHT, None, Phase.MORNING, when="_ends_in_peace", do="_wake_to_no_murder"),
    Row(Phase.NIGHT, None, Phase.VICTIM_REPORT, when="_night_is_over"),
    Row(Phase.NIGHT, None, None, when="_at_aside", do="_take_aside"),
    Row(Phase.VICTIM_REPORT, Pick, Phase.PROTECTION_REPORT, do="_note_victim"),
    Row(Phase.PROTECTION_REPORT, No, Phase.CHEAT_DEATH, when="_had_victim", do="_wake_to_murder"),
    Row(Phase.PROTECTION_REPORT, No, Phase.OTHERS, do="_wake_to_no_murder"),
    Row(Phase.PROTECTION_REPORT, Yes, Phase.OTHERS, do="_wake_to_no_murder"),
    # The day
    Row(Phase.CHEAT_DEATH, None, Phase.SHOWING, when="_has_no_action_cards", do="_let_die"),
    Row(Phase.REPRIEVE, None, Phase.SHOWING, when="_has_no_action_cards", do="_let_be_sentenced"),
    Row(Phase.CHEAT_DEATH, Yes, Phase.OTHERS, do="_cheat_death"),
    Row(Phase.CHEAT_DEATH, Show, Phase.OTHERS, when="_is_their_own", do="_show_as_victim"),
    Row(Phase.REPRIEVE, Yes, Phase.EVENING, do="_reprieve"),
    Row(Phase.REPRIEVE, Show, Phase.OTHERS, when="_is_their_own", do="_carry_out_sentence"),
    Row(Phase.SHOWING, Show, Phase.OTHERS, do="_show"),
    Row(Phase.OTHERS, None, Phase.COUNTING, when="_nobody_else_can_die"),
    Row(Phase.OTHERS, Pick, Phase.SHOWING, when="_is_somebody", do="_another"),
    Row(Phase.OTHERS, Pick, Phase.COUNTING),
    Row(Phase.COUNTING, Shoot, Phase.SHOWING, when="_is_somebody", do="_shoot"),
    Row(Phase.COUNTING, Shoot, None, do="_take_shot"),
    Row((Phase.COUNTING, *_MID_QUESTION), None, None, when="_has_new_cards", do="_follow_up"),
    Row(Phase.COUNTING, None, Phase.VERDICT, when="_seems_won"),
    Row(Phase.COUNTING, None, Phase.MORNING),
    Row(Phase.VERDICT, Yes, Phase.NAMING, do="_confirm"),
    Row(Phase.VERDICT, No, Phase.MORNING, do="_overrule"),
    Row(Phase.MORNING, None, Phase.EVENING, when="_council_is_over"),
    Row(Phase.MORNING, None, Phase.COUNCIL, do="_to_council"),
    Row(Phase.EVENING, None, Phase.CURFEW, when="_curse_is_due", do="_recall_curse"),
    Row(Phase.EVENING, None, Phase.STALEMATE, when="_is_stalemate"),
    Row(Phase.EVENING, None, Phase.DUSK),
    Row(Phase.CURFEW, Pick, Phase.SHOWING, when="_is_somebody", do="_curse"),
    Row(Phase.CURFEW, Pick, Phase.EVENING),
    Row(BETWEEN_VOTES, PutOut, Phase.SHOWING, do="_rule_out"),
    Row(BETWEEN_VOTES, Leave, Phase.SHOWING, do="_send_home"),
    Row(_MID_QUESTION, PutOut, None, do="_rule_out_meanwhile"),
    Row(_MID_QUESTION, Leave, None, do="_send_home_meanwhile"),
    Row(_MID_QUESTION, Show, None, do="_show_meanwhile"),
    Row(_MID_QUESTION, Shoot, None, do="_shoot_meanwhile"),
    Row(_MID_QUESTION, None, Phase.OTHERS, when="_question_is_moot", do="_drop_question"),
    Row(RULING, BringBack, None, do="_bring_back"),
    Row(RULING, Declare, Phase.NAMING, do="_declare"),
    Row(Phase.NAMING, None, Phase.OVER, when="_winners_are_plain", do="_credit_side"),
    Row(Phase.NAMING, None, Phase.OVER, when="_nobody_can_have_won"),
    Row(Phase.NAMING, Pick, None, when="_is_somebody", do="_credit"),
    Row(Phase.NAMING, Pick, Phase.OVER, do="_close_naming"),
)
