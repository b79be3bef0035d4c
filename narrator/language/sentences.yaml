# What every game understands. A game's own sentences.yaml adds to these.
language: en
intents:
  "yes":
    data:
      - sentences: ["yes [please]", "yeah", "yep"]
        metadata: {example: "yes"}
  "no":
    data:
      - sentences: ["no [thanks]", "nope"]
        metadata: {example: "no"}
  done:
    data:
      - sentences: ["[(we are|we're|i am|i'm|all)] (done|ready)", "go on", "next", "continue"]
        metadata: {example: done}
  repeat:
    data:
      - sentences: ["repeat [that]", "say (that|it) again"]
        metadata: {example: repeat}
  menu:
    data:
      - sentences: ["[open the] menu"]
        metadata: {example: menu}
  pause:
    data:
      - sentences: ["pause [the (game|timer)]", "hold on"]
        metadata: {example: pause}
  resume:
    data:
      - sentences: ["resume [the (game|timer)]", "carry on"]
        metadata: {example: resume}
  undo:
    data:
      - sentences: ["undo [that]", "take that back"]
        metadata: {example: undo}
  status:
    data:
      - sentences: ["status", "where are we", "what's the score", "how (long|much time) is left"]
        metadata: {example: status}
  help:
    data:
      - sentences: ["help", "what can (i|we) say"]
        metadata: {example: help}
  teach-us:
    data:
      - sentences: ["teach us [the (game|rules)]", "how do (i|we|you) play"]
        metadata: {example: teach us}
  rules:
    data:
      - sentences: ["[the] rules"]
        metadata: {example: rules}
  rulings:
    data:
      - sentences: ["[make a] ruling", "rulings"]
        metadata: {example: ruling}
  explain:
    data:
      - sentences:
          - "what (does|do) [(the|a|an)] {topic} do"
          - "what happens (in|on|with|at) [(the|a|an)] {topic}"
          - "(what is|what's|explain) [(the|a|an)] {topic}"
          - "how (does|do) [(the|a|an)] {topic} work"
        metadata: {example: what does the cherub do}
  louder:
    data:
      - sentences: ["louder", "volume up", "speak up"]
        metadata: {example: louder}
  quieter:
    data:
      - sentences: ["quieter", "volume down"]
        metadata: {example: quieter}
  set-volume:
    data:
      - sentences: ["volume [{level}]"]
        metadata: {example: volume five}
  more-time:
    data:
      - sentences: ["[(we need|give us)] more time"]
        metadata: {example: more time}
  end-now:
    data:
      - sentences: ["end (now|the timer)", "time is up"]
        metadata: {example: end now}
  cancel:
    data:
      - sentences: ["cancel", "never mind", "go back"]
        metadata: {example: cancel}
  quit:
    data:
      - sentences: ["quit [the game]", "stop the game"]
        metadata: {example: quit}
