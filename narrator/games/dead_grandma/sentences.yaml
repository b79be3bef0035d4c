language: en
intents:
  done:
    data:
      - sentences:
          - "[(we|we have|we've)] all (passed|pass)"
          - "(everyone|everybody) [has] (passed|passes)"
          - "end [of] [the] round"
        metadata: {example: all passed}
  draw-lots:
    data:
      - sentences: ["draw lots", "you (choose|pick|decide)", "(anyone|anybody)", "[at] random"]
        metadata: {example: draw lots}
  prize:
    data:
      - sentences: ["[([the] prize is|it's|it is)] {color}"]
        metadata: {example: the prize is red}
  end-game:
    data:
      - sentences: ["[the] deck (is empty|ran out|has run out)", "no more possessions"]
        metadata: {example: the deck is empty}
  bid:
    data:
      - sentences: ["{seat} (bids|shows) {number}"]
        metadata: {example: Ana bids seven}
      - sentences: ["[{seat} has] no [number] card"]
        slots: {number: 0}
        metadata: {example: Ana has no card}
  plus-two:
    data:
      - sentences: ["[{by} plays] plus two [(on|to|for) {target}]", "plus two {target}"]
        metadata: {example: plus two on Ana}
  minus-two:
    data:
      - sentences: ["[{by} plays] minus two [(on|to|for) {target}]", "minus two {target}"]
        metadata: {example: minus two on Ben}
  draw:
    data:
      - sentences: ["draw [two]", "{by} draws [two]"]
        metadata: {example: Cy draws two}
  invert:
    data:
      - sentences: ["[{by} plays] invert", "{by} inverts"]
        metadata: {example: invert}
  swap:
    data:
      - sentences: ["{by} swaps [with {target}]", "swap [with {target}]", "swap {by} and {target}"]
        metadata: {example: Ben swaps with Cy}
  shame:
    data:
      - sentences:
          - "shame [on you]"
          - "(shame on|{by} shames) {target} [{color}]"
        metadata: {example: shame on Ben red}
  block:
    data:
      - sentences: ["block [(that|it|the block)]", "{by} blocks [(that|it|the block)]"]
        metadata: {example: block}
  block-draw:
    data:
      - sentences: ["(block|{by} blocks) the draw [two]"]
        metadata: {example: block the draw}
  steal:
    data:
      - sentences: ["(steal|{by} steals) [from {target}] [with {cost}]"]
        metadata: {example: Ana steals from Ben with two sevens}
  pass:
    data:
      - sentences: ["[i] pass", "{by} passes", "[i have] no cards"]
        metadata: {example: Ben passes}
  set-total:
    data:
      - sentences: ["set {target} to {total}", "{target} (has|is on) {total}", "set [a] total"]
        metadata: {example: set Ana to nine}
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
  topic:
    values:
      - {in: "(bid|bids|bidding|number card)", out: bid}
      - {in: "(turn|turns|round)", out: turn}
      - {in: "(plus two|minus two)", out: two}
      - {in: "(draw|draw two)", out: draw}
      - {in: "invert", out: invert}
      - {in: "(swap|swaps)", out: swap}
      - {in: "(shame|shame on you|family disappointment)", out: shame}
      - {in: "(block|blocks)", out: block}
      - {in: "(steal|stealing)", out: steal}
      - {in: "(pass|passing)", out: pass}
      - {in: "(tie|ties|tie breaker|tiebreaker)", out: tie}
      - {in: "(wild|wild card)", out: wild}
      - {in: "(set|sets|winning)", out: winning}
      - {in: "sudden death", out: sudden-death}
      - {in: "(deck|empty deck)", out: deck}
