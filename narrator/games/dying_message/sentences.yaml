language: en
expansion_rules:
  murderer: "murderer|killer|culprit|suspect|letter"
  accuses: "accuse|accuses|accused|accusing|guess|guesses|guessed|guessing|say|says|said|saying|blame|reckon|believe
    |think|thinks|(point|points|pointed|pointing) (at|to)|vote for|<chooses>"
  named: "[suspect|letter] {suspect}"
intents:
  done:
    data:
      - sentences: ["next round", "(i am|i'm) dead", "(we have|we've) decided"]
        metadata: {example: we are ready}
      - sentences:
          - "(finished|done) [with] (my|the) (message|scene|clue)"
          - "(message|scene|clue|message's|scene's) [is] (ready|done|finished|complete|set)"
          - "that's my (message|scene|clue)|(you|they) can look|tell (them|the detectives) to come [back]"
          - "[they can|you can|detectives [can]] come (back [in]|in|and look|look)"
          - "(bring|call|let) (them|the detectives) (back [in]|in)|(i|i've) died"
        requires_context: {question: dying-message.ask.scene}
      - sentences:
          - "[we've|we have] (got (it|him|her|them)|(solved|cracked) it|(figured|worked) it out)|(we|we've) (agree|agreed|know)"
          - "know who (did it|it (is|was)|the <murderer> is)|[we've|we have] made (up our minds|(our|a) (choice|decision))|[we've|we have] (picked|chosen) (someone|somebody|one)"
          - "(have|[we've] got) (our|an|a|the) (answer|suspect|guess|killer|murderer|verdict)"
          - "case closed|let's (point|accuse|guess)|do the reveal|(ready|want|like|time) to (accuse|guess|point|answer|name the <murderer>|make (an|our|a) (accusation|guess))"
          - "(we <accuses> [<it_is>]|<it_is>|it (must|has to) be|(the|our) (<murderer>|answer|guess) is) <named>"
          - "<named> did it"
        requires_context:
          question: [dying-message.ask.deduce, dying-message.ask.deduce-one, dying-message.ask.deduce-alone,
            dying-message.ask.overtime]
  mode:
    data:
      - sentences: ["[play|do|try|<chooses>] {mode} [one|mode|game|version]"]
        metadata: {example: competitive}
  draw-lots:
    data:
      - sentences:
          - "draw lots|you (choose|pick|decide)|anyone|anybody|[pick|choose] [at] (random|randomly)"
          - "surprise us|(doesn't|does not) matter|<do_not> (care|mind)"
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
          - "remind me [who (it was|it is|did it|killed me)|[of] (my|the) <murderer>]"
          - "who (killed|murdered) me|who (did it|was it)"
          - "(<who_is>|<what_is>|who was|what was|tell me|show me|see|repeat) (my|the) (<murderer>|roll|die) [one more time]"
          - "(which|what) (<murderer>|one) [was it|is it|did i (get|roll)|do i have|(was|is) the <murderer>]"
          - "what did i (roll|get)|(hear|have|get) (my|the) <murderer> again"
          - "(forgot|[i've] forgotten|forget|(<cannot>|<do_not>) remember)
            [who (it was|it is|did it|killed me)|(my|the|which) <murderer>|who (my|the) <murderer> (is|was)]"
        metadata: {example: remind me}
  grab-felt:
    data:
      - sentences:
          - "{seat}"
          - "{seat} [is] (done|finished|dead) [first]"
          - "{seat} (has|got|took|grabbed|grabs) (the felt|it)"
          - "(stop the clock|finished|done)"
        metadata: {example: Ana has the felt}
  accuse:
    data:
      - sentences: ["we accuse <named>", "the murderer (is|was) <named>"]
        metadata: {wake_word: never}
      - sentences:
          - "[(we|we've|<everyone>) <accuses>] [<it_is>|it (must|has to) be] <named> [did it]"
          - "<accuses> <named>"
          - "(the|our) (<murderer>|[final] answer|guess|pick|choice) (is|was) <named>"
          - "<named> (did it|(is|was) the (<murderer>|one)|is guilty)"
        metadata: {example: it was bravo}
  guess:
    data:
      - sentences: ["{seat} accuses <named>"]
        metadata: {wake_word: never}
      - sentences: ["{seat} <accuses> [<it_is>] <named>"]
        metadata: {example: Ben says bravo}
  void-scene:
    data:
      - sentences: ["(void|redo) (the|this|that) (scene|round)", "(forbidden|illegal) (hint|clue)"]
        metadata: {example: void the scene}
  award:
    data:
      - sentences:
          - "{giver} (<chooses>|votes for|gives (it|them) to) {author}"
          - "(<chooses>|vote for|give (it|them|mine) to) {author}"
        metadata: {example: Ana picks Ben}
  ask:
    data:
      - sentences:
          - "<who_is> the victim|whose (turn|message) is (it|this)"
        slots: {fact: victim}
        metadata: {use: fact}
      - sentences:
          - "(<who_is>|who goes) next|<who_is> the next victim"
        slots: {fact: next-victim}
        metadata: {use: fact}
      - sentences:
          - "<who_is> (winning|ahead|in the lead)|(<what_is>|what are) the (score|scores)"
        slots: {fact: scores}
        metadata: {use: fact}
      - sentences:
          - "how many points (does|has) {seat} (have|got)"
        slots: {fact: about}
        metadata: {use: fact}
      - sentences:
          - "(who are|read|list) the suspects"
        slots: {fact: suspects}
        metadata: {use: fact}
lists:
  mode:
    values:
      - {in: "(joint [investigation]|[work|working|all] together|co op|co-op|cooperative|cooperate|[as a] team|normal|basic|regular)", out: joint}
      - {in: "(competitive [investigation]|compete|competition|against each other|versus|[work] alone)", out: competitive}
      - {in: "(speedy [death] [showdown]|showdown|speed|fast|quick|race)", out: speedy}
  suspect:
    values:
      - {in: "(a|alpha|a (for|as in) (alpha|apple))", out: A}
      - {in: "(b|bravo|b (for|as in) (bravo|boy))", out: B}
      - {in: "(c|charlie|c (for|as in) (charlie|cat))", out: C}
      - {in: "(d|delta|d (for|as in) (delta|dog))", out: D}
      - {in: "(e|echo|e (for|as in) (echo|egg))", out: E}
      - {in: "(f|foxtrot|f (for|as in) (foxtrot|fox)|last one)", out: F}
      - {in: "(nobody|no one|no (guess|idea|clue)|have no (idea|clue)|<do_not> know|give up|pass|<cannot> (decide|agree))", out: none}
  topic:  # in the order of the menu of rules
    values:
      - cards
      - hints
      - watching
      - deduction
      - {in: "[crime] scene", out: scene}
      - joint
      - competitive
      - {in: "die|dice", out: die}
      - {in: "time limit", out: timer}
      - {in: "judgement [card]", out: judgement}
      - scoring
      - awards
      - tie
      - rounds
      - {in: "speedy pick", out: speedy-pick}
      - {in: "speedy [mode]", out: speedy}
      - modes
      - {in: "set up|setup", out: set-up}
      - suspects
