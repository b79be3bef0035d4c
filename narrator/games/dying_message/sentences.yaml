language: en
intents:
  done:
    data:
      - sentences:
          - "[(we are|we're|i am|i'm)] (ready|finished)"
          - "(i am|i'm) dead"
          - "(we have|we've) decided"
          - "next round"
        metadata: {example: we are ready}
  draw-lots:
    data:
      - sentences: ["draw lots", "you (choose|pick|decide)", "(anyone|anybody)", "[at] random"]
        metadata: {example: draw lots}
  use-friends:
    data:
      - sentences: ["[use] friends as suspects", "name the suspects"]
        metadata: {example: friends as suspects}
  name-friend:
    data:
      - sentences: ["{name}"]
        metadata: {example: Priya}
  ask-again:
    data:
      - sentences:
          - "(tell|show|ask) [me] again"
          - "remind me"
          - "who (killed|murdered) me"
        metadata: {example: remind me}
  grab-felt:
    data:
      - sentences:
          - "{seat}"
          - "{seat} [is] (done|finished|dead)"
          - "{seat} (has|grabbed|grabs) the felt"
          - "(stop the clock|finished)"
        metadata: {example: Ana has the felt}
  accuse:
    data:
      - sentences: ["[(it was|we accuse|we say)] [suspect] {suspect}"]
        metadata: {example: it was bravo}
  guess:
    data:
      - sentences: ["{seat} (says|accuses|guesses) [suspect] {suspect}"]
        metadata: {example: Ben says bravo}
  void-scene:
    data:
      - sentences: ["void (the|this|that) (scene|round)", "forbidden hint"]
        metadata: {example: void the scene}
  award:
    data:
      - sentences: ["{giver} (picks|chooses|votes for) {author}"]
        metadata: {example: Ana picks Ben}
lists:
  suspect:
    values:
      - {in: "(a|alpha|a for alpha)", out: A}
      - {in: "(b|bravo|b for bravo)", out: B}
      - {in: "(c|charlie|c for charlie)", out: C}
      - {in: "(d|delta|d for delta)", out: D}
      - {in: "(e|echo|e for echo)", out: E}
      - {in: "(f|foxtrot|f for foxtrot)", out: F}
      - {in: "(nobody|no one|no guess)", out: none}
  topic:
    values:
      - {in: "(victim|crime scene)", out: scene}
      - {in: "(hint|hints|forbidden hints)", out: hints}
      - {in: "(detective|detectives|deduction)", out: deduction}
      - {in: "(die|dice|murderer)", out: die}
      - {in: "(timer|time limit)", out: timer}
      - {in: "(judgement card|found peace|lost hope|reveal)", out: judgement}
      - {in: "(scoring|scoring chart|points)", out: scoring}
      - {in: "(award|awards|epilogue)", out: awards}
      - {in: "(tie|ties)", out: tie}
      - {in: "(speedy|speedy death showdown|felt)", out: speedy}
      - {in: "(friends|suspects)", out: suspects}
