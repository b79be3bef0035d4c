language: en
expansion_rules:
  who: "[{by}] [<plays>] [a|an|another]"
  plus_two: "(plus (two|2)|+2)"
  minus_two: "((minus|negative) (two|2)|-2)"
  two: "(two|2) [points]"
  whom: "{target} [total|score|bid|number]"
  gives: "give|gives|gave|given|giving|hit|hits|hitting"
  gets: "[get|gets|got|getting] hit (with|by)|get|gets|got|getting|takes|receives"
  swaps: "swap|swaps|swapped|swapping|switch|switches|switched|switching|trade|trades|traded|trading
    |exchange|exchanges"
  totals: "total|totals|score|scores|number|numbers|bid|bids|places"
  blocks: "block|blocks|blocked|blocking|counter|counters"
  shames: "shame|shames|shamed|shaming|cover|covers|covered|covering"
  shame: "shame [on you]|[the] [family] disappointment"
  passes: "pass|passes|passed|passing"
intents:
  done:
    data:
      - sentences:
          - "that's (it|all|the round) [for this round]|(score|count|add) it [up]|next round|<we_are> all out|([we] [have] all|<everyone> [else] [has]|we) <passes>|<everyone> [is] out [of cards]|that's <everyone>"
          - "[<please>] (end|finish|score|close) [of] [the] round|[the] (round is|round's|round) (over|done|finished)"
          - "no more (cards|plays|moves)|<nobody> [else] (has|is playing|plays|wants to play) [anything [else]|any [more] cards]"
        metadata: {example: all passed, use: report}
  draw-lots:
    data:
      - sentences:
          - "draw lots|you (choose|pick|decide)|anyone|anybody|[pick|choose] [at] (random|randomly)"
          - "surprise us|(doesn't|does not) matter|<do_not> (care|mind)"
        metadata: {example: draw lots}
  pick:
    data:
      - sentences: ["{seat} is [the] most spoiled", "{seat} starts"]
        metadata: {example: Ana is the most spoiled}
  prize:
    data:
      - sentences: ["[the] [next] prize is [a] {color}"]
        metadata: {wake_word: never}
      - sentences:
          - "[[the] [next] (prize|possession|color) is|<it_is>|this (one's|one is)] [a] {color} [one|card|prize|possession]"
          - "((playing|bidding) (for|on)|(turned|flipped) [over|up]|drew) [a] {color} [one|card|prize|possession]"
        metadata: {example: the prize is red}
  end-game:
    data:
      - sentences: ["[the] deck (is empty|ran out|has run out)", "(no more|out of) (possessions|prizes)"]
        metadata: {example: the deck is empty}
  bid:
    data:
      - sentences: ["{seat} (bid|bids) [a|an] {number}"]
        metadata: {wake_word: never}
      - sentences:
          - "[{seat}] (bid|bids|bidding|bid is|shows|has|have|<plays>|<chooses>|did|is) [a|an] {number}"
          - "{number} points"
          - "(mine is|mine's|my (bid|card) is|an) [a|an] {number}"
          - "{number} (for|from) ({seat}|me)"
        metadata: {example: Ana bids seven, use: report}
      - sentences:
          - "[{seat}] ([has|have] no|<do_not> have (a|any)|[is] out of) [number] (card|cards)"
        slots: {number: 0}
        metadata: {example: Ana has no card}
  plus-two:
    data:
      - sentences:
          - "{target} [<gets>] [a] <plus_two> [from {by}]"
          - "<who> <plus_two> [(on|to|for|onto) <whom>]"
          - "<plus_two> <whom> [from {by}]"
          - "[<please>|{by}] (add|adds|added|adding) <two> [more] [(to|on|onto) <whom>]"
          - "[<please>|{by}] <gives> {target} [with] ([a] <plus_two>|<two> [more|extra] [points])"
          - "[<please>|{by}] <gives> (<plus_two>|<two> [more]) to {target}"
          - "<whom> (<gets> <two> (more|extra) [points]|(gains|gained|[goes|went|is] up [by]) <two>)"
          - "(<two> (more|extra) [points]|up <two>|(two|2) points) (for|to|on) {target}"
          - "[{by}] <gives> {target} (two|2) points"
          - "{target} (get|gets|getting) [an extra] <two>|(put|puts) [an extra] <two> on {target}"
          - "[{by}] (bump|bumps|raise|raises|boost|boosts|increase) <whom> [up] [by] <two>"
        metadata: {example: plus two on Ana, use: report}
  minus-two:
    data:
      - sentences:
          - "{target} [<gets>] [a] <minus_two> [from {by}]"
          - "<who> <minus_two> [(on|to|for|onto|against) <whom>]"
          - "<minus_two> [from|off] <whom>"
          - "[<please>|{by}] (take|takes|took|taken|taking|knock|knocks|subtract|subtracts|deduct|remove) [away|off]
            <two> [away] (off|from) <whom>"
          - "[<please>|{by}] <gives> {target} [with] ([a] <minus_two>|<two> (less|fewer))"
          - "[<please>|{by}] <gives> <minus_two> to {target}"
          - "<whom> (<gets> <two> (less|fewer)|(loses|lost|lose|drops [by]|[goes|went|is] down [by]) <two>)"
          - "[{by}] (take|takes) <whom> down [by] <two>"
          - "(<two> (less|fewer|off)|down <two>) [for|to|on] {target}"
          - "[{by}] (knock|knocks|drop|drops|lower|lowers|reduce|reduces|dock|docks|bring) <whom> [down] [by] <two>"
        metadata: {example: minus two on Ben, use: report}
  draw:
    data:
      - sentences: ["<who> (draw|draws|drew|drawing) [(two|2) [more] [cards]]"]
        metadata: {example: Cy draws two, use: report}
  invert:
    data:
      - sentences:
          - "<who> (invert|inverts|inverted|inverting|inversion|inverse|reverse|reverses|reversed)
            [it|the (round|scores|totals|order)]|[{by}] (flip|flips|flipped|flipping) (it|the (round|order|scores|totals))"
          - "(lowest|low) [total|score|number] wins [now]"
        metadata: {example: invert, use: report}
  swap:
    data:
      - sentences:
          - "<who> <swaps> [<totals>] [(with|on|for) {target} [<totals>]]"
          - "[<please>] <swaps> {by} [<totals>] (and|with|for) {target} [<totals>]"
          - "{by} (takes|took|taking) {target} <totals>"
          - "{by} and {target} <swaps> [<totals>]"
          - "<swaps> [<totals>] between {by} and {target}"
        metadata: {example: Ben swaps with Cy, use: report}
  shame:
    data:
      - sentences:
          - "<who> (<shame>|<shames>) [[on] {target} [{color} [one|possession]]]"
          - "<who> (<shame>|<shames>) [on] [the] {color} [one|possession] [that|belonging to] {target} [has|owns]"
          - "[{by}] (move|moves|moved|moving) <shame> (to|onto) {target} [{color} [one|possession]]"
          - "<shame> (goes|moves) (on|to|onto) {target} [{color} [one|possession]]"
          - "{target} [{color} [one]] [<gets>] (shamed|covered|<shame>)"
        metadata: {example: shame on Ben red, use: report}
  block:
    data:
      - sentences:
          - "<who> <blocks> [that|it|back|[the|{other}] [block|<plus_two>|<minus_two>|invert|swap|<shame>]]"
          - "(that|it) <gets> blocked [by {by}]|blocked by {by}|(block|blocked) from {by}|{by} (cancels|cancelled|stops|stopped) (it|that) with a block"
        metadata: {example: block, use: report}
  block-draw:
    data:
      - sentences: ["[{by}] <blocks> (the|{other}) draw [two]"]
        metadata: {example: block the draw, use: report}
  steal:
    data:
      - sentences: ["[{by}] (steal|steals|stole|stealing) [[a card] from {target}] [(with|using) {cost}]"]
        metadata: {example: Ana steals from Ben with two sevens, use: report}
  pass:
    data:
      - sentences: ["[i|{by}] <passes>", "[i have|{by} has] no cards [left]"]
        metadata: {example: Ben passes, use: report}
  set-total:
    data:
      - sentences:
          - "(set|change|correct|put) {target} [total|score] (to|at) {total}"
          - "{target} (has|is on|is at|[total|score] should (be|have)|(total|score) is) {total}"
          - "set [a] total"
        metadata: {example: set Ana to nine}
  correct-bid:
    data:
      - sentences: ["(correct|change|fix) {target} bid [to {number}]", "{target} (bid (was|should be)|really bid) [a|an] {number}"]
        metadata: {example: Ben really bid eight}
  give-possession:
    data:
      - sentences: ["give {target} (a|an|the) {color} [possession]", "{target} (also (has|owns)|should have) (a|an|the) {color}"]
        metadata: {example: give Ben a red}
  take-possession:
    data:
      - sentences: ["(take [away]|remove) (a|an|the) {color} [away] from {target}", "(take away|remove) {target} {color}"]
        metadata: {example: take the red from Ben}
  recolor:
    data:
      - sentences: ["{target} {color} (is|was|should be) [really] [a|an|the] {really}", "change {target} {color} to [a|an] {really}"]
        metadata: {example: change Ben red to blue}
lists:
  cost:
    values:
      - {in: "((two|[a] pair of) fives|five five)", out: 5-5}
      - {in: "((two|[a] pair of) sixes|six six)", out: 6-6}
      - {in: "((two|[a] pair of) sevens|seven seven)", out: 7-7}
      - {in: "((two|[a] pair of) eights|eight eight)", out: 8-8}
      - {in: "((two|[a] pair of) nines|nine nine)", out: 9-9}
      - {in: "((two|[a] pair of) tens|ten ten)", out: 10-10}
      - {in: "five six [and] seven", out: 5-6-7}
      - {in: "six seven [and] eight", out: 6-7-8}
      - {in: "seven eight [and] nine", out: 7-8-9}
      - {in: "eight nine [and] ten", out: 8-9-10}
  color:
    values: [red, blue, green, yellow, purple, orange, wild, {in: "joker|wildcard|rainbow|green wild|wild green", out: wild}]
  really:
    values: [{in: "joker|wildcard|green wild", out: wild}]
  spare:
    values: [card, action, action cards, the bids are, the bids were, we bid]
  fact_of_player:
    values:
      - {in: "bid", out: bids}
      - {in: "(winning|lead|ahead)", out: leader}
      - {in: "turn", out: whose-turn}
  fact:
    values:
      - {in: "(who|who's|am i) & (winning|lead|ahead|on top|highest|lowest|would win|in front|best|most points)", out: leader}
      - {in: "(leader|total to beat|score to beat)", out: leader}
      - {in: "(totals|scores|standings|points) & (what|what's|read|tell|list|how many|my)", out: scores}
      - {in: "(everyone|everybody|everyone's|everybody's|am i on|do i have) & (what|what's|where)", out: scores}
      - {in: "(the bids|everyone bid|everybody bid|did i bid|did we bid)", out: bids}
      - {in: "(whose (turn|go)|who's (next|up|turn)|who is (next|up)|my turn & is it|who (goes|plays|starts))", out: whose-turn}
      - {in: "(who|who's|anyone|anybody|everyone|everybody) & (owns|possessions|close|won|has what|colors|most)", out: possessions}
      - {in: "(where|where's|who has|who's got) & (disappointment|shame)", out: possessions}
      - {in: "((what|what's|which) & prize|playing for|bidding (on|for))", out: prize}
      - {in: "(last card|just played|last play)", out: last-card}
      - {in: "(is it|are we|is the round|is this) & (inverted|lowest|highest)", out: direction}
  topic:
    values:
      - {in: "(block|blocks|blocked|cancel|out of turn)", out: block}
      - {in: "block & (pass|steal|draw two|invert|swap|shame|plus two|minus two|turn)", out: block}
      - {in: "(plus two|minus two|negative|below zero|+2|-2)", out: two}
      - {in: "(draw two|draw 2|drew)", out: draw}
      - {in: "(invert|inverted|lowest|reverse)", out: invert}
      - {in: "(swap|swaps|trade)", out: swap}
      - {in: "(shame|shame on you|family disappointment|disappointment|cover|covered)", out: shame}
      - {in: "(steal|stealing|stolen|pair|run)", out: steal}
      - {in: "steal & (action|with|cost|need)", out: steal}
      - {in: "draw & (after|new|back|round)", out: hand}
      - {in: "(pass|passing|passed)", out: pass}
      - {in: "(two|both|several) (people|players|of us) & (set|win)", out: winning}
      - {in: "(tie|tied|tie breaker|tiebreaker|tiebreak|a tiebreak|nobody wins|same (total|number|bid|score))", out: tie}
      - {in: "(wild|wild card|joker)", out: wild}
      - {in: "sudden death", out: sudden-death}
      - {in: "(middle of|during|mid) & (set|win)", out: set-timing}
      - {in: "(set|sets|win|winning|goal|end|three|match|same color|how many possessions)", out: winning}
      - {in: "(no|out of) cards", out: no-cards}
      - {in: "(bid|bids|bidding|bid two cards|number card|no number)", out: bid}
      - {in: "(first|start|starts|spoiled)", out: first}
      - {in: "(how many cards|hand|draw|discard|deal|set up|refill)", out: hand}
      - {in: "(turn|turns|round|at once|two cards|more than one|action)", out: turn}
      - {in: "(deck|empty deck|run out)", out: deck}
      - {in: "(colors|how many (players|people))", out: players}
      - {in: "(report|tell you|say)", out: reporting}
