language: en
expansion_rules:
  by: "{by} [is]"
  who: "[[<by>] [<plays>]|({by} has|i've) (played|used|put down)] [a|an|another]"
  card: "[action] card"
  plus_two: "(plus (two|2)|+2) [<card>]"
  minus_two: "((minus|negative) (two|2)|-2) [<card>]"
  two: "(two|2) [points]"
  whom: "{target} [total|score|bid|number]"
  gives: "give|gives|gave|given|giving|hit|hits|hitting"
  gets: "[get|gets|got|[is] getting] hit (with|by)|get|gets|[is] getting|takes|receives"
  swaps: "swap|swaps|swapped|swapping|switch|switches|switched|switching|trade|trades|traded|trading
    |exchange|exchanges"
  totals: "total|totals|score|scores|number|numbers|bid|bids|places"
  blocks: "block|blocks|blocked|blocking|counter|counters"
  shames: "shame|shames|shamed|shaming|cover|covers|covered|covering"
  shame: "(shame [on you]|[the] [family] disappointment) [<card>]"
  passes: "pass|passes|passed|passing"
intents:
  done:
    data:
      - sentences:
          - "that's (it|all|the round) [for this round]|(score|count|add) it [up]|next round|(we are|we're) all out|([we|we've] [have] all|<everyone> [else] [has]|we) <passes>|<everyone> [is] out [of cards]|that's <everyone>"
          - "[<please>] (end|finish|score|close) [of] [the] round|all of us passed|[the] (round is|round's|round) (over|done|finished)"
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
          - "[[the] [next|top] (prize|possession|color|card) is|<it_is>|(this|that) (one's|one is|is)] [a] {color} [one|card|prize|possession]"
          - "[we've] ((playing|bidding) (for|on)|(turned|flipped) [over|up]|drew) [a] {color} [one|card|prize|possession]"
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
          - "[{seat} [is]] (bid|bids|bidding|bid is|shows|has|have|[i've] got|<plays>|<chooses>|did|is) [a|an] {number}"
          - "{number} points"
          - "(mine is|mine's|(my|{seat}) (bid|card) is|my card's|it was|i've bid|an) [a|an] {number}"
          - "{number} (for|from) ({seat}|me)"
        metadata: {example: Ana bids seven, use: report}
      - sentences:
          - "[{seat}] ([has|have] no|<do_not> have (a|any)|[is] out of) [number] (card|cards)"
        slots: {number: 0}
        metadata: {example: Ana has no card}
  plus-two:
    data:
      - sentences:
          - "{target} [<gets>] [a] <plus_two> [(from|by) {by}]|{target} (gets|got|is|was) hit by {by} with <plus_two>"
          - "<who> <plus_two> [(on|to|for|onto) <whom>]"
          - "<plus_two> [(on|to|for)] <whom> [from {by}]"
          - "[<please>|<by>] (add|adds|added|adding) <two> [more] [(to|on|onto) <whom>]"
          - "[<please>|<by>] <gives> {target} [with] ([a] <plus_two>|<two> [more|extra] [points])"
          - "[<please>|<by>] <gives> (<plus_two>|<two> [more]) to {target}"
          - "<whom> (<gets> (<two> (more|extra) [points]|another <two>)|(gains|gained|[goes|went] up [by]) <two>)"
          - "(<two> (more|extra) [points]|up <two>|(two|2) points) (for|to|on) {target}"
          - "[<by>] <gives> {target} (two|2) points"
          - "{target} (get|gets|getting) [an extra] <two>|(put|puts) [an extra] <two> on {target}"
          - "[<by>] (bump|bumps|raise|raises|boost|boosts|increase) <whom> [up] [by] <two>"
        metadata: {example: plus two on Ana, use: report}
  minus-two:
    data:
      - sentences:
          - "{target} [<gets>] [a] <minus_two> [(from|by) {by}]|{target} (gets|got|is|was) hit by {by} with <minus_two>"
          - "<who> <minus_two> [(on|to|for|onto|against) <whom>]"
          - "<minus_two> [from|off] <whom>|<minus_two> (on|to|for) <whom> from {by}"
          - "[<please>|<by>] (take|takes|took|taken|taking|knock|knocks|subtract|subtracts|deduct|remove) [away|off]
            <two> [away] (off|from) <whom>"
          - "[<please>|<by>] <gives> {target} [with] ([a] <minus_two>|<two> (less|fewer))"
          - "[<please>|<by>] <gives> <minus_two> to {target}"
          - "<whom> (<gets> <two> (less|fewer)|(loses|[has] lost|lose|drops [by]|[goes|went] down [by]) <two>)"
          - "[<by>] (take|takes) <whom> down [by] <two>"
          - "(<two> (less|fewer|off)|down <two>) [for|to|on] {target}"
          - "[<by>] (knock|knocks|drop|drops|lower|lowers|reduce|reduces|dock|docks|bring) <whom> [down] [by] <two>"
        metadata: {example: minus two on Ben, use: report}
  draw:
    data:
      - sentences: ["<who> (draw|draws|drew|drawing) [(two|2) [more] [cards]]"]
        metadata: {example: Cy draws two, use: report}
  invert:
    data:
      - sentences:
          - "<who> (invert|inverts|inverted|inverting|inversion|inverse|reverse|reverses|reversed)
            [<card>|it|the (round|scores|totals|order)]|[<by>] (flip|flips|flipped|flipping) (it|the (round|order|scores|totals))"
          - "(lowest|low) [total|score|number] wins [now]"
        metadata: {example: invert, use: report}
  swap:
    data:
      - sentences:
          - "(<who> <swaps>|{by} has swapped) [<card>|<totals>] [(with|on|for) {target} [<totals>]]"
          - "[<please>] <swaps> {by} [<totals>] (and|with|for) {target} [<totals>]"
          - "{by} (takes|took|taking) {target} <totals>"
          - "{by} and {target} [are|have] <swaps> [<totals>]"
          - "<swaps> [<totals>] between {by} and {target}"
        metadata: {example: Ben swaps with Cy, use: report}
  shame:
    data:
      - sentences:
          - "<who> (<shame>|<shames>) [on {target} [{color} [one|possession]]]"
          - "(<who> (shame on you|shames|shamed|shaming)|{by} <shames>|cover) {target} [{color} [one|possession]]|shame {target} {color}"
          - "<who> (<shame>|<shames>) [on] [the] {color} [one|possession] [that|belonging to] {target} [has|owns]"
          - "[<by>] (move|moves|moved|moving) <shame> (to|onto) {target} [{color} [one|possession]]"
          - "<shame> (goes|moves) (on|to|onto) {target} [{color} [one|possession]]"
          - "{target} [{color} [one]] [<gets>] (shamed|covered|<shame>)"
        metadata: {example: shame on Ben red, use: report}
  block:
    data:
      - sentences:
          - "(<who> <blocks>|({by} has|i've) blocked) [<card>|on (it|that)|that|it|back|[the|that|{other}] [block|{played:card} [on {target}]]]"
          - "(that|it) (is|<gets>) blocked [by {by}]|blocked by {by}|(block|blocked) from {by}|{by} (cancels|cancelled|stops|stopped) (it|that) with a block"
        metadata: {example: block, use: report}
  block-draw:
    data:
      - sentences: ["[<by>] <blocks> (the|{other}) draw [two]"]
        metadata: {example: block the draw, use: report}
  steal:
    data:
      - sentences: ["[<by>] (steal|steals|stole|stealing) [[a card] from {target}] [(with|using) {cost}]"]
        metadata: {example: Ana steals from Ben with two sevens, use: report}
  pass:
    data:
      - sentences: ["[<by>|{by} has] <passes>", "(i'm|i am) (done|finished)"]
        metadata: {example: Ben passes, use: report}
  set-total:
    data:
      - sentences:
          - "(set|change|correct|put) {target} [total|score] (to|at) {total}"
          - "{target} (is on|is at|[total|score] should (be [on|at]|have)|(total|score) is) {total}"
          - "set [a] total"
        metadata: {example: set Ana to nine}
  correct-bid:
    data:
      - sentences: ["(correct|change|fix) {target} bid [to {number}]", "{target} (bid (was|should be)|(really|actually) bid) [a|an] {number}"]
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
  ask:
    data:
      - sentences:
          - "<who_is> (winning|ahead|leading|in the lead)"
        slots: {fact: leader}
        metadata: {use: fact}
      - sentences:
          - "(<what_is>|what are) the (score|scores|totals)"
        slots: {fact: scores}
        metadata: {use: fact}
      - sentences:
          - "what does {seat} (have|own)|<what_is> {seat} (total|score|on)|how many [points] does {seat} have"
        slots: {fact: about}
        metadata: {use: fact}
      - sentences:
          - "what (were|are) the bids"
        slots: {fact: bids}
        metadata: {use: fact}
      - sentences:
          - "whose (turn|go) is it|<who_is> next"
        slots: {fact: whose-turn}
        metadata: {use: fact}
      - sentences:
          - "who (owns|has) what|where is the [family] disappointment"
        slots: {fact: possessions}
        metadata: {use: fact}
      - sentences:
          - "<what_is> the prize|what are we playing for"
        slots: {fact: prize}
        metadata: {use: fact}
      - sentences:
          - "what was the last card"
        slots: {fact: last-card}
        metadata: {use: fact}
      - sentences:
          - "is it inverted"
        slots: {fact: direction}
        metadata: {use: fact}
lists:
  played:
    values:
      - {in: "plus (two|2)|+2", out: plus-two}
      - {in: "(minus|negative) (two|2)|-2", out: minus-two}
      - {in: "shame [on you]", out: shame}
      - invert
      - swap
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
  topic:  # in the order of the menu of rules
    values:
      - {in: "block|blocks|blocking", out: block}
      - {in: "(plus|minus) two", out: two}
      - {in: "draw two", out: draw}
      - invert
      - {in: "swap|swapping", out: swap}
      - {in: "shame [on you]|[family] disappointment", out: shame}
      - {in: "steal|stealing", out: steal}
      - hand
      - {in: "pass|passing", out: pass}
      - winning
      - {in: "tie|tiebreaker", out: tie}
      - {in: "wild|joker", out: wild}
      - {in: "sudden death", out: sudden-death}
      - {in: "set timing", out: set-timing}
      - {in: "no cards", out: no-cards}
      - {in: "bid|bidding", out: bid}
      - {in: "first player", out: first}
      - turn
      - deck
      - {in: "number of players", out: players}
      - reporting
