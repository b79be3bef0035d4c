# Every hidden-role game's own file extends this one.
language: en
expansion_rules:
  vote: "vote|votes|voted|voting"
  sentence: "sentence|sentences|sentenced|sentencing|kill|killing|hang|hanging|lynch|execute|executing
    |eliminate|eliminating|convict|condemn|accuse"
  town: "we|we've|we have|<everyone>|the (town|table|group|village|council|majority)|most [of us|people]"
  one: "[a|an|the|another|one [more]|more|an extra|a second]"
  more: "[and {card} [and {card}]]"
  a_card: "[a|an|my|his|her|the] [action] (card|cards)|one"
intents:
  "yes":
    data:
      - sentences: ["(<plays>|(want|i'd like|going) to (play|use)) (<a_card>|it)", "(i|he|she) [do] (have|has) <a_card>", "(i've got|has) <a_card>", "(he|she) does"]
        requires_context: {question: [GAME.dawn.card, GAME.vote.card, GAME.card.spent, GAME.host.shows.dawn, GAME.host.shows.vote]}
        metadata: {use: report}
      - sentences: ["[[is] <plays>|(want|i'd like|going) to (play|use)|have|has|[i've] got] (cheat|cheats|cheating) death [card]"]
        requires_context: {question: [GAME.dawn.card, GAME.card.spent, GAME.host.shows.dawn]}
        metadata: {example: I play cheat death}
      - sentences: ["you (deal|do it) [it|them|the (roles|cards)]|deal [them|the roles] [yourself]"]
        requires_context: {question: GAME.deal.ask}
  "no":
    data:
      - sentences:
          - "(<do_not>|haven't|hasn't|won't|<cannot>|not) (have|got|<plays>) [<a_card>|it|any [cards]|anything|cheat death]"
          - "[have|has|[i've] got] (no [action] (card|cards)|no cheat death|nothing [to play]|none)"
          - "(he|she) <do_not>|sadly not|no such luck|not (this time|today|me)|(i'm|he's|she's) (dead|out)|i pass"
        requires_context: {question: [GAME.dawn.card, GAME.vote.card]}
        metadata: {example: no card, use: report}
      - sentences: ["(we|we'll|i'll) deal|[use] [the] real [role] cards"]
        requires_context: {question: GAME.deal.ask}
  done:
    data:
      - sentences:
          - "(keep|keeping|leave|(stick|stay|go|play) with|use|take|play) (it|this [one|deck]|that [one|deck]|the deck)
            [as [it] is|the way it is|the same|alone]|same deck|(this|that) (one|deck)|as [it] is"
          - "keep|(looks|sounds|that's|it's|deck's|[that|this] [deck|default] is|(that|this) deck's) (good|fine|great|okay|perfect)|perfect|[that|this|it] works|(fine|good|okay|happy) (by|with) (me|us|it|that)|that's the one|(default|standard|usual) [deck|one]|like (it|this deck)"
          - "[no|nope] (that's (it|all)|nothing else|no more changes|we're good)|you deal"
          - "no (change|changes)|nothing to change|(<do_not> [need to|want to]|no need to) change (it|anything|a thing|the deck)"
        requires_context: {question: GAME.deck.ask}
        metadata: {example: keep this deck}
      - sentences: ["[ready for|start|begin|bring on|on to] the night|go to sleep|eyes [are] closed|night time|nighttime",
          "(read|met|introduced) [them|ourselves|everyone]|(done|finished) with the (personalities|introductions)"]
        requires_context: {question: [GAME.dusk.ask, GAME.deal.personalities]}
  pause:
    data:
      - sentences: ["no|nope|not (yet|quite|ready) [yet]|(give us|need|one) [a] minute"]
        requires_context: {question: [GAME.dusk.ask, GAME.deal.personalities]}
        metadata: {example: hold on}
  add-card:
    data:
      - sentences:
          - "(add|adding|include|(put|throw|bring|mix|stick|toss|swap) in|play with|(we|i) want|(we'd|i'd) like|need|use|try
            |give us|(let's|can we|could we) (have|get)) <one> {card} <more>
            [(to|in|into) the (deck|mix)]"
          - "(one more|more|another|an extra|a second) {card}|{card} (too|as well|in)"
          - "(put|throw|bring|stick|toss) [a|an|the|another] {card} (in|into) [the (deck|mix)]"
        metadata: {example: add a card}
  remove-card:
    data:
      - sentences:
          - "(remove|drop|lose|ditch|cut|skip|scrap|delete|do without|(take|leave) out|take away|get rid of|[play] without
            |<do_not> [think we] (want|need|use)|not (have|use)|no) [a|an|the|one [of the]] {card} <more> [from the deck]"
          - "[take|leave] [a|an|the|one] {card} (out|away) [of the deck]"
          - "one (less|fewer) {card}"
        metadata: {example: remove a card}
  use-deck:
    data:
      - sentences:
          - "(use|play|try|(switch|change) to) [the] {deck} [deck]"
          - "{deck} deck"
          - "(another|a different|change the) deck|change [it]"
        metadata: {example: use another deck}
  save-deck:
    data:
      - sentences: ["(save|remember) (this|the|our) deck"]
        metadata: {example: save this deck}
  call-vote:
    data:
      - sentences:
          - "[let's|[<we_are>|<everyone> [is]] ready to|time to|we can] vote [now|early]|(vote|voting) time|(time's|time is) up [let's] vote"
          - "[we've|we have] (talked|heard) enough|wrap (it|this|things) up|know who (it is|did it)|[we've|we have] (reached|made|have) (a|our) (decision|verdict)"
          - "((call|calling) [for]|take|have|hold|do|<starts>|(go|move [on]|skip|get|put it) to|ready for|time for)
            [a|the] (vote|voting|sentencing)"
          - "<town> (<sentence>|<chooses>|<vote> [for|out|off|against|to <sentence>]|agree <it_is>) {seat} [out|off]"
          - "let's (<sentence>|<vote> [for|out|off|against]) {seat} [out|off]"
          - "(end|finish|close|stop) the (council|debate|discussion)|(done|finished|enough|stop) (talking|debating|discussing|talk)"
          - "(end|finish|close|stop) the (council|debate|discussion) early"
          - "(we are|we're) (ready|done)|(we've|we have) (decided|made up our minds|heard enough)"
        metadata: {example: let's vote}
  pick:
    data:
      - sentences: ["we sentence {seat}"]
        requires_context: {question: [GAME.vote.ask, GAME.vote.last]}
        metadata: {wake_word: never}
      - sentences:
          - "[<town>] ([decided to] <sentence>|<chooses>|says|<vote> [for|out|off|against|to <sentence>]) {seat}"
          - "[<town>] <vote> {seat} (out|off)"
          - "{seat} [is|gets|is getting|[has] been] (out|sentenced|guilty|dead|voted (out|off)|dies|goes|has to (go|die))"
          - "[<town>] (wants|want) {seat} (out|gone|dead)"
          - "[the] (vote|votes|verdict|sentence|choice|pick|decision) (is|are|goes|go|went) [to|for] {seat}"
          - "{seat} (has|got|gets) [the] (most votes|majority)|(goodbye|bye) {seat}"
          - "{seat} (it's you|is the one|gets (it|the chop)|getting it|lost the vote)|(send|sending) {seat} (home|away)"
          - "(get|getting) rid of {seat}|(came|comes) down to {seat}|{seat} ((by|with) a majority|unanimously)|person in {seat}"
        requires_context: {question: [GAME.vote.ask, GAME.vote.last]}
        metadata: {example: we sentence Ana}
      - sentences:
          - "<it_is> a (tie|draw)|let <everyone> live|<everyone> (lives|stays)|[we're|the (vote|votes) (is|was|are|were)] (tie|tied|split|deadlocked)|(no|<do_not> have a) (majority|decision|agreement|verdict|sentence)"
          - "we (<cannot>|didn't) (agree|decide)|none [of us|of them]|<nobody> [is] [getting] (voted (out|off)|going|dies)|skip [the vote|it|this one]|pass|abstain"
          - "(<nobody> (got|has)|not|wasn't|isn't) (enough votes|a majority)|(not|<do_not> [want to]|won't|aren't) (<sentence>|<vote> [out]) (anyone|anybody) [out|off]"
        slots: {seat: 0}
        requires_context: {question: [GAME.vote.ask, GAME.vote.last]}
  shoot:
    data:
      - sentences:
          - "[i|i'll|i will|i'm] (shoot|shoots|shooting|name|(take|takes|taking) [down|along]|<chooses>) {seat} [(down|along) [with me]|with me]"
          - "{seat} (is coming|comes|goes|is going) [down] with me"
        metadata: {example: I take Ana with me}
  rulings:
    data:
      - sentences: ["[i|{by}] <plays> [an|my|his|her] action card"]
        requires_context: {question: GAME.council.debate}
  keep-talking:
    data:
      - sentences: ["keep (talking|debating|discussing)", "(one more|another) minute"]
        metadata: {example: one more minute}
  put-out:
    data:
      - sentences:
          - "(put|take|rule|kick) {seat} out"
          - "(put out|take out|kick out|remove|drop) {seat} [from the game]"
          - "{seat} [is] out of the game"
        metadata: {example: put Ana out}
  bring-back:
    data:
      - sentences: ["(bring|put) {seat} back [in]", "(bring back|revive) {seat}", "{seat} is back in"]
        metadata: {example: bring Ana back}
  reveal:
    data:
      - sentences: ["reveal [the (role|card) of] {seat} [role|card]"]
        metadata: {example: reveal Ana}
  correct-roles:
    data:
      - sentences: ["(correct|fix) (a role|the roles)", "that is the wrong card"]
        metadata: {example: correct a role}
  correct-card:
    data:
      - sentences:
          - "[no] (that is|that's|it is|it's|it was|that was|it says) [really|actually] [a|an|the] {card}"
          - "[no] {seat} (is|was) (really|actually) (a|an|the) {card}|no {seat} (is|was) (a|an|the) {card}"
          - "(correct|fix) (a role|the roles)|that is the wrong card"
      - sentences: ["{seat} (is|was) (a|an|the) {card}"]
        requires_context: {question: [GAME.correct.sure, GAME.correct.which, GAME.correct.whose]}
  volunteer:
    data:
      - sentences: ["i (will|can) (help|be [your|the] helper)", "i'll (help|be [your|the] helper|take the keypad)"]
        metadata: {example: I will help}
  show:
    data:
      - sentences: ["[(it is|it's|it was|it says)] (a|an|the) {card}"]
  declare:
    data:
      - sentences: ["declare [(a|the)] {ending}"]
        metadata: {example: declare a draw}
  ask:
    data:
      - sentences:
          - "<who_is> [still] (alive|left|in|living)|how many [of us|players|people] are [still] (alive|left|in)"
        slots: {fact: living}
        metadata: {use: fact}
      - sentences:
          - "<who_is> (dead|out)|who [has] died [last night]|who was (killed|sentenced) [last night]"
        slots: {fact: fallen}
        metadata: {use: fact}
      - sentences:
          - "what [role|card] was {seat}|is {seat} [still] (alive|in|dead|out)"
        slots: {fact: about}
        metadata: {use: fact}
      - sentences:
          - "how many (votes|hands) (do we need|does it take)|<what_is> a majority"
        slots: {fact: majority}
        metadata: {use: fact}
      - sentences:
          - "how many {card} are (left|there|alive)|(what|which) (roles|cards) are (left|in (play|the (game|deck)))"
        slots: {fact: roles-left}
        metadata: {use: fact}
      - sentences:
          - "(which|what) (card|cards) (is|are|stands for|stand for) (which|what|who) [role|roles]"
          - "(which|what) cards do we (need|use)"
          - "(<what_is>|<who_is>|what (does|do|was|were|are)) (a|an|the) (ace|aces|king|kings|queen|queens|jack|jacks) [mean|stand for] [again]"
        slots: {fact: pack}
        metadata: {use: fact}
      - sentences:
          - "(what|which) [other] (roles|characters) (are there|do you (have|know)|can (we|i) (add|use|have))|list [all] the roles"
        slots: {fact: roles-known}
        metadata: {use: fact}
  explain:
    data:
      - sentences: ["(forgot|[i've] forgotten|<what_is>) my (role|card)"]
        slots: {topic: own-role}
        metadata: {use: rule}
      - sentences: ["(<what_is>|what does|what can) the {card:topic} (for|do)"]
        metadata: {use: rule}
lists:  # each game adds `card`, for the ways to say a role besides its name
  deck:
    values: [classic]
  ending:
    values:
      - {in: "nobody [wins]", out: nobody}
      - {in: "draw", out: draw}
  topic:  # in the order of the menu of rules, after the roles and the game's own
    values:
      - victims
      - {in: "tie|vote|voting", out: tie}
      - {in: "order of the night", out: order}
      - {in: "waking together", out: together}
      - night
      - {in: "dawn order", out: dawn-order}
      - dawn
      - protection
      - {in: "being out", out: out}
      - {in: "being killed", out: killed}
      - {in: "council length", out: council-length}
      - {in: "[town] council", out: council}
      - {in: "action (card|cards)|cheat death", out: action-card}
      - deck
      - parity
      - winning
      - sides
      - {in: "set up|setup", out: set-up}
      - rulings
      - {in: "forgetting (a|my|your) role", out: own-role}
