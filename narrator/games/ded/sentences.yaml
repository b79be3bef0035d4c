language: en
expansion_rules:
  vote: "vote|votes|voted|voting"
  sentence: "sentence|sentences|sentenced|sentencing|kill|killing|hang|hanging|lynch|execute|executing
    |eliminate|eliminating|convict|condemn|accuse"
  town: "we|<everyone>|the (town|table|group|village|council|majority)|most [of us|people]"
  a_card: "[a|an|my|his|her|the] [action] (card|cards)|one"
intents:
  "yes":
    data:
      - sentences: ["[i|he|she] (<plays>|have|has|got|do have) (<a_card>|it) [that saves me]", "(he|she) does", "i sure do"]
        requires_context: {question: [ded.dawn.card, ded.vote.card]}
      - sentences: ["[i|he|she] [<plays>|have|has|got] (cheat|cheats|cheating) death [card]"]
        requires_context: {question: ded.dawn.card}
        metadata: {example: I play cheat death}
  "no":
    data:
      - sentences:
          - "[i|he|she] (<do_not>|haven't|hasn't|won't|<cannot>|not) (have|got|<plays>)
            [<a_card>|it|any [cards]|anything|cheat death]"
          - "[have|has|got] (no [action] (card|cards)|no cheat death|nothing [to play]|none)"
          - "(he|she) <do_not>|(sadly|afraid) not|no such luck|(useless|no good)|nothing (useful|that helps)|not (this time|today|me)|i'm (dead|out)|i pass|(save|saving|keep|keeping) (it|my card)"
        requires_context: {question: [ded.dawn.card, ded.vote.card]}
        metadata: {example: no card}
  done:
    data:
      - sentences:
          - "(keep|keeping|leave|(stick|stay|go|play) with|use|take|play) (it|this [one|deck]|that [one|deck]|the deck)
            [as [it] is|the way it is|the same|alone]|same deck|(this|that) (one|deck)|as [it] is"
          - "keep|(looks|sounds|that's|it's|deck's|[deck|default] is) (good|fine|great|okay|perfect)|perfect|[that|this|it] works|(fine|good|okay) (by|with) (me|us)|that's the one|(default|standard|usual) [deck|one]|like (it|this deck)"
          - "no (change|changes)|nothing to change|(<do_not> [need to|want to]|no need to) change (it|anything|a thing|the deck)|happy with (it|that)"
        requires_context: {question: ded.deck.ask}
        metadata: {example: keep this deck}
      - sentences: ["[ready for|start|begin|bring on|on to] the night|go to sleep|eyes [are] closed|night time|nighttime",
          "(read|met|introduced) [them|ourselves|everyone]|(done|finished) with the (personalities|introductions)"]
        requires_context: {question: [ded.dusk.ask, ded.deal.personalities]}
  pause:
    data:
      - sentences: ["no|nope|not (yet|quite|ready) [yet]|(give us|need|one) [a] minute"]
        requires_context: {question: [ded.dusk.ask, ded.deal.personalities]}
        metadata: {example: hold on}
  add-card:
    data:
      - sentences:
          - "(add|adding|include|(put|throw|bring|mix|stick|toss|swap) in|play with|(we|i) want|(we'd|i'd) like|need|use|try
            |give us|(let's|can we|could we) (have|get)) [a|an|the|another|one [more]|an extra|a second] {card}
            [(to|in|into) the (deck|mix)]"
          - "(one more|more|another|an extra|a second) {card}|{card} (too|as well|in)"
          - "(put|throw|bring|stick|toss) [a|an|the|another] {card} (in|into) [the (deck|mix)]"
        metadata: {example: add the cherub}
  remove-card:
    data:
      - sentences:
          - "(remove|drop|lose|ditch|cut|skip|scrap|delete|do without|(take|leave) out|take away|get rid of|[play] without
            |<do_not> [think we] (want|need|use)|not (have|use)|no) [a|an|the|one [of the]] {card} [from the deck]"
          - "[take|leave] [a|an|the|one] {card} (out|away) [of the deck]"
          - "one (less|fewer) {card}"
        metadata: {example: remove the archangel}
  use-deck:
    data:
      - sentences:
          - "(use|play|try|(switch|change) to) [the] {deck} [deck]"
          - "{deck} deck"
          - "(another|a different|change the) deck|change [it]"
        metadata: {example: use the hearts deck}
  save-deck:
    data:
      - sentences: ["(save|remember) (this|the|our) deck"]
        metadata: {example: save this deck}
  call-vote:
    data:
      - sentences:
          - "[let's|[<we_are>] ready to|time to] vote [now|early]|(vote|voting) time|(time's|time is) up [let's] vote"
          - "(talked|heard) enough|wrap (it|this|things) up|know who (it is|did it)|(reached|made|have) (a|our) (decision|verdict)"
          - "(call|calling|take|have|hold|do|<starts>|(go|move [on]|skip|get|put it) to|ready for|time for)
            [a|the] (vote|voting|sentencing)"
          - "<town> (<sentence>|<chooses>|<vote> [for|out|off|against|to <sentence>]|(agree|think) <it_is>) {seat} [out|off]"
          - "(<sentence>|<vote> [for|out|off|against]) {seat} [out|off]"
          - "(end|finish|close|stop) the (council|debate|discussion)|(done|finished|enough|stop) (talking|debating|discussing|talk)"
          - "(end|finish|close|stop) the (council|debate|discussion) early"
          - "<we_are> (ready|done)|(we've|we have) (decided|made up our minds|heard enough)"
        metadata: {example: let's vote}
  pick:
    data:
      - sentences: ["we sentence {seat}"]
        requires_context: {question: [ded.vote.ask, ded.vote.last]}
        metadata: {wake_word: never}
      - sentences:
          - "[<town>] (<sentence>|<chooses>|says|<vote> [for|out|off|against|to <sentence>]) {seat}"
          - "[<town>] <vote> {seat} (out|off)"
          - "{seat} [is|gets|is getting] (out|sentenced|guilty|dead|voted (out|off)|dies|goes|has to (go|die))"
          - "[<town>] [thinks] {seat} [is] (the|a) reaper|[<town>] (wants|want) {seat} (out|gone|dead)"
          - "[the] (vote|votes|verdict|sentence|choice|pick|decision) (is|are|goes|go|went) {seat}"
          - "{seat} (has|got|gets) [the] (most votes|majority|votes)|(poor|goodbye|bye) {seat}"
          - "{seat} (it's you|the one|gets (it|the chop)|getting it|lost the vote)|(send|sending) {seat} (home|away)"
          - "(get|getting) rid of {seat}|(came|comes) down to {seat}|{seat} (by|with) a majority|person in {seat}"
        requires_context: {question: [ded.vote.ask, ded.vote.last]}
        metadata: {example: we sentence Ana}
      - sentences:
          - "<it_is> a (tie|draw)|let <everyone> live|<everyone> (lives|stays)|[we're|the (vote|votes) (is|was|are|were)] (tie|tied|split|deadlocked)|(no|<do_not> have a) (majority|decision|agreement|verdict|sentence)"
          - "(<cannot>|didn't|<do_not>) (agree|decide)|none [of us|of them]|<nobody> [is] [getting] (voted (out|off)|going|dies)|skip [the vote|it|this one]|pass|abstain"
          - "(<nobody> (got|has)|not|wasn't|isn't) (enough votes|a majority)|(not|<do_not>|won't|aren't) (<sentence>|<vote> [out]) (anyone|anybody) [out|off]"
        slots: {seat: 0}
        requires_context: {question: [ded.vote.ask, ded.vote.last]}
  rulings:
    data:
      - sentences: ["[i|{by}] <plays> [an|my|his|her] action card"]
        requires_context: {question: ded.council.debate}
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
  show:
    data:
      - sentences: ["[(it is|it's|it was|it says)] (a|an|the) {card}"]
        metadata: {example: it was a reaper}
  declare:
    data:
      - sentences: ["declare [(a|the)] {ending}"]
        metadata: {example: declare a draw}
lists:
  card:
    values:
      - {in: "(reaper|reapers)", out: reaper}
      - {in: "[reaper] (hunter|hunters)", out: reaper-hunter}
      - {in: "(archangel|archangels|angel)", out: archangel}
      - {in: "(nosey|nosy) neighbor", out: nosey-neighbor}
      - {in: "agent [of chaos]", out: agent-of-chaos}
      - {in: "(jo|joe) [(schmo|show|mo)]", out: jo-schmo}
      - {in: "bitter ex", out: bitter-ex}
      - {in: "(bodyguard|body guard)", out: bodyguard}
      - {in: "cherub", out: cherub}
      - {in: "[corrupt] judge", out: corrupt-judge}
      - {in: "cursed soul", out: cursed-soul}
      - {in: "do (gooder|good er)", out: do-gooder}
      - {in: "granny", out: granny}
      - {in: "(hellion|hell yen)", out: hellion}
      - {in: "[holy] saint", out: holy-saint}
      - {in: "(matchmaker|match maker)", out: matchmaker}
      - {in: "(pickpocket|pick pocket)", out: pickpocket}
      - {in: "protege", out: protege}
      - {in: "punk", out: punk}
      - {in: "rebel [reaper]", out: rebel-reaper}
      - {in: "[sole] survivor", out: sole-survivor}
      - {in: "(tattletale|tattle tale)", out: tattletale}
      - {in: "trick or (treater|treat)", out: trick-or-treater}
      - {in: "voodoo [master]", out: voodoo-master}
  deck:
    values:
      - {in: "classic", out: classic}
      - {in: "curtains", out: curtains}
      - {in: "hearts", out: hearts}
      - {in: "thieves", out: thieves}
      - {in: "masks", out: masks}
      - {in: "bedlam", out: bedlam}
  ending:
    values:
      - {in: "neighbors [win]", out: neighbors}
      - {in: "reapers [win]", out: reapers}
      - {in: "rebel [wins]", out: rebel}
      - {in: "nobody [wins]", out: nobody}
      - {in: "draw", out: draw}
  topic:
    values:
      - {in: "(reaper|reapers)", out: reaper}
      - {in: "[reaper] (hunter|hunters)", out: reaper-hunter}
      - {in: "(archangel|archangels|angel)", out: archangel}
      - {in: "(nosey|nosy) neighbor", out: nosey-neighbor}
      - {in: "agent [of chaos]", out: agent-of-chaos}
      - {in: "(jo|joe) [(schmo|show|mo)]", out: jo-schmo}
      - {in: "bitter ex", out: bitter-ex}
      - {in: "(bodyguard|body guard)", out: bodyguard}
      - {in: "cherub", out: cherub}
      - {in: "[corrupt] judge", out: corrupt-judge}
      - {in: "cursed soul", out: cursed-soul}
      - {in: "do (gooder|good er)", out: do-gooder}
      - {in: "granny", out: granny}
      - {in: "(hellion|hell yen)", out: hellion}
      - {in: "[holy] saint", out: holy-saint}
      - {in: "(matchmaker|match maker)", out: matchmaker}
      - {in: "(pickpocket|pick pocket)", out: pickpocket}
      - {in: "protege", out: protege}
      - {in: "punk", out: punk}
      - {in: "rebel [reaper]", out: rebel-reaper}
      - {in: "[sole] survivor", out: sole-survivor}
      - {in: "(tattletale|tattle tale)", out: tattletale}
      - {in: "trick or (treater|treat)", out: trick-or-treater}
      - {in: "voodoo [master]", out: voodoo-master}
      - {in: "(archangel|angel) & (stop|stops|count|twice|in a row|cheat)", out: archangel-limits}
      - {in: "(nosey|nosy|peek) & (protect|save|card)", out: nosey-killed}
      - {in: "(peek|peeking|peeker)", out: nosey-neighbor}
      - {in: "(bitter ex|ex|ex's) & (target|random|told|side|otherwise)", out: ex-target}
      - {in: "bodyguard & (himself|herself|themselves|myself|itself|saved|sentenced)", out: bodyguard-limits}
      - {in: "cherub & (know|learn|told|other|same night|finds)", out: cherub-change}
      - {in: "(judge|punk) & (dies|killed|out|know|find out|own card|use)", out: locks}
      - {in: "(locked|lock|fail|fails|card work)", out: locks}
      - {in: "(cursed soul|curse) & (count|nobody|win|save)", out: curse-count}
      - {in: "do gooder & (when|every night|first night|survivor)", out: do-gooder-nights}
      - {in: "(matchmaker|linked|lovers) & (himself|herself|themselves|myself|win|save)", out: links}
      - {in: "(linked|link|lovers)", out: matchmaker}
      - {in: "rebel & (announced|know|told|secret)", out: rebel-announced}
      - {in: "voodoo & (own|follow|stay|same|keep|check)", out: voodoo-swap}
      - {in: "(swapped|swap)", out: voodoo-master}
      - {in: "(investigate|investigation)", out: reaper-hunter}
      - {in: "(protect|protection)", out: archangel}
      - {in: "reaper & (kill each other|themselves|another reaper|anyone|own|have to kill|each night)", out: victims}
      - {in: "(tie|tied|majority|unanimous|vote|voting|sentence|sentencing|abstain|agree)", out: tie}
      - {in: "(what order|which order|the order|first|wakes up)", out: order}
      - {in: "(same role|together|disagree|two hunters|two archangels|both archangels|both hunters|know each other|know who each)", out: together}
      - {in: "(night|reaping|eyes|wake|sleep|skip|choose nobody|pick nobody)", out: night}
      - {in: "(same time|same night|at once|both die|still count|still happen)", out: dawn-order}
      - {in: "(dawn|morning)", out: dawn}
      - {in: "(who protected|who saved|who was protected|who the archangel)", out: protection}
      - {in: "(dead|ghost|die|eliminated|are out|is out) & (talk|speak|vote|play|help|watch|eyes|i|you)", out: out}
      - {in: "(i'm out|am out|i'm dead|dead people|dead players)", out: out}
      - {in: "(killed|murdered) & (sentenced|mean|difference)", out: killed}
      - {in: "(council|debate|discussion) & (long|last|minutes|time)", out: council-length}
      - {in: "time (runs out|is up)", out: council-length}
      - {in: "([town] council|debate|discussion|lie|lying|bluff|claim|pretend)", out: council}
      - {in: "(show|reveal|claim|say) & (card|role)", out: council}
      - {in: "(action card|cheat death) & (vote|sentence|sentenced|council)", out: sentence-card}
      - {in: "(say|tell everyone|admit) [that] (i'm|i am)", out: council}
      - {in: "card & (save|play|use)", out: action-card}
      - {in: "how many & (should|need for|for)", out: deck}
      - {in: "(action card|action cards|cheat death)", out: action-card}
      - {in: "(personality|personalities)", out: personality}
      - {in: "(parity|one reaper and one|outnumber|as many|equal|both sides|everyone dies)", out: parity}
      - {in: "(win|winning|won|lose|goal|end|nobody dies|draw|game over)", out: winning}
      - {in: "(reaper|neighbor|dead|dead players|dead people|out|i'm dead|i'm out|still) & win", out: winning}
      - {in: "rebel & win", out: rebel-reaper}
      - {in: "(side|sides|team|what team|which team|neighbor|neighbors)", out: sides}
      - {in: "(how many (players|people)|minimum|maximum|recommended|expansion)", out: deck}
      - {in: "(set up|setup|deal|dealt|start with)", out: set-up}
      - {in: "(make a ruling|rulings|other action cards|mistake|wrong|leave)", out: rulings}
  spare:
    values: [role, card]
  fact:
    values:
      - {in: "(who|who's|players|people|how many of us|how many are) & (alive|left|still in|still playing|living|remaining|remains)", out: living}
      - {in: "(who|who's) & (hasn't|isn't|not) (died|dead|out|been killed)", out: living}
      - {in: "(who is in|who's in|survivors|the living|still with us|who can [still] vote|how many are left|of us are left)", out: living}
      - {in: "(who|who's|how many|which players|which people) & (dead|died|eliminated|killed|murdered|sentenced|victim|lost|we lose|voted out|gone)", out: fallen}
      - {in: "(who is out|who's out|who went out|who did the reapers|happened last night|how many are out)", out: fallen}
      - {in: "(how many (votes|hands)|votes enough|enough votes)", out: majority}
      - {in: "(how many|number of) & (votes|hands|majority)", out: majority}
      - {in: "(counts as a majority|what's a majority|what's the majority|what is (a|the) majority|votes (needed|to win))", out: majority}
      - {in: "how many & to (vote|sentence|agree)", out: majority}
      - {in: "how many (reapers|hunters|reaper hunters|archangels|angels|neighbors|bad guys) & (are|is|left|do we|remain)", out: roles-left}
      - {in: "(reaper|hunter|archangel|angel|roles|cards) & (left|alive|still in|in play|remaining|is there|are there|still have|have we|any|yet)", out: roles-left}
      - {in: "is the (reaper|hunter|reaper hunter|archangel|angel) (dead|out|gone)", out: roles-left}
      - {in: "(what|which) (roles|cards|deck) & (are|is|have)", out: roles-left}
      - {in: "(in the deck|in this deck|read the deck|the roles again|list the roles|what's the deck|what is the deck)", out: roles-left}
