# Timers, which every game understands. Each {duration} makes a large network, so a template has
# one, with all that may come before and after it. The `exact` groups only repeat the usual wordings,
# so that the recogniser expects those more than the rest.
language: en
expansion_rules:
  timer: "[this|that] (timer|timers|clock|countdown|count down|alarm)"
  name: "{timer_name:label}"  # a thing or a player
  called: "(for|called|named|labeled|labelled|(call|name) it) <name>"
  # A player's name alone is no timer: "remove Ben".
  that: "[<name>|{round_duration:set_for}] <timer> [<called>|for {round_duration:set_for}]
    |{thing:label} [one]|{round_duration:set_for} one|{all:which} [<timer>]|{place:which} (<timer>|one)"
  set: "set|set up|start|starting|begin|create|make|run|put|put on|get|give <us>|need|want|have|do|try"
  us: "me|us"
  them: "him|her|them|it"
  new: "[<set>] [new|another|second|one more] [{hidden:face}] [<name>]"
  tell: "(remind|tell|wake|warn|alert|ping|buzz|call|notify|let) <us> [up|know]|ring|beep|go off|give <us> a shout"
  errand: "[check|take|get|turn|stir|flip|about] <name> [out|off|over]"
  each: "each|apiece|(per|a|each|for each|for every) (player|person|turn|head|go|speaker)"
  first: "(starting|start|beginning) [with|from] <name>|<name> [goes|is] first|to (speak|talk)"
intents:
  timer:
    data:
      - sentences:
          - "[(<new> <timer> [<called>]|<set>|time [<us>|<name>]|[start] (count|counting|timing) [down]) [for|to|of|at|with|from|[that] (lasts|lasting)|set (for|to)]
            |<name> (needs|need|gets)|<new>|<tell> [to <errand>] (in|when|after)|be back in]
            {duration:length} [long] [[on] [{hidden:face}] [<name>] <timer>|{thing:label}] [<called>|to <errand>|about <name>]
            [starting now|from now|go|(is|are) up|(has|have) passed|[and] {hidden:face}]"
          - "<new> timer [<called>]"
          - "(add|take) (a [new]|an|another|new) ([<name>] <timer> {round_duration:length}|{round_duration:length} ([<name>] timer|break))"
        metadata: {example: set a pizza timer for twelve minutes}
      - sentences: ["set a timer for {usual:length}"]
        metadata: {use: exact}
      - sentences: ["[start a] timer for {usual:length}", "set a {round_duration:length} timer"]
        metadata: {use: exact}
      - sentences: ["[(set|start) a] timer for {duration:length}"]
        metadata: {use: exact}
      - sentences: ["set a {thing:label} timer for {usual:length}"]
        metadata: {use: exact}
  turns:
    data:
      - sentences:
          - "[<set>|[go] (round|around) the table] [<timer> [for]] [everyone [gets]|everybody [gets]] {duration:length} (<each>|turns|turn timer) [<first>]"
          - "((give|allow) (everyone|everybody|(each|every) (player|person))|(everyone|everybody|(each|every) (player|person)) (gets|has)
            |[<set>] (turn timer|turns) [for|of]) {duration:length} [<first>]"
          - "[<set>] turn timer"
        metadata: {example: thirty seconds each}
  next-turn:
    data:
      - sentences: ["next [player|person|turn|one]"]
        metadata: {wake_word: never}
      - sentences: ["[i'm|i am] (done|finished)|[i] pass|skip|move on"]
  timer-left:
    data:
      - sentences:
          - "how (long|much (time|longer)|many (minutes|seconds)) [is|are|do we have|does] [left|remaining|remains|to go] [on|for|until] (<that>|<name>) [[have] left|is (ready|done)|ends|rings|goes off]"
          - "(<what_is>|how much|time) [is] (left|remaining) on (<that>)"
          - "(check [on]|status of|how's|how is) (<that>) [doing|going|status]|(<that>) status"
          - "when (is|will|does) (<that>) [ready|done|up|end|ring|finish|go off]"
          - "is (<that>) [still] (going|running|on|done|ready|up|finished) [yet]"
        metadata: {example: how long is left on the pizza}
      - sentences:
          - "(list|show|check|read|(what|which|how many) [are]|do (i|we) have any|[are there] any) timers [are|do (i|we) have] [running|set|going|active|left|status]"
          - "status of timers|<what_is> (left on|the status of) [the|my] timers"
        slots: {which: all}
      - sentences: ["(timer|timers) status"]
        slots: {which: all}
        metadata: {use: exact}
  timer-pause:
    data:
      - sentences:
          - "((pause|freeze|suspend|halt) (<that>)|hold [<name>] <timer>) [[for] a <moment>]|put (<that>) on (hold|pause)"
          - "stop the (clock|time)|stop the <clock> for a <moment>|(pause|freeze) [the] time|timer pause"
        metadata: {example: pause the timer}
      - sentences: ["pause [the] timer"]
        metadata: {use: exact}
  timer-resume:
    data:
      - sentences:
          - "(resume|unpause|un pause|unfreeze|continue|carry on) (<that>|time)|timer resume"
          - "(keep|get) (<that>) (going|running)|start (<that>) (back [up]|up again)|start the clock [again]"
        metadata: {example: resume the timer}
      - sentences: ["resume [the] timer"]
        metadata: {use: exact}
  resume-it:
    data:
      - sentences: ["resume|unpause|un pause|continue|carry on|keep going|go on|start"]
  timer-add:
    data:
      - sentences:
          - "((add|tack|throw) [on] [another|extra|additional]|plus|(extend|increase|lengthen|bump|raise) [<that>|it|time|council|debate] [up] [by|for]
            |[give [<us>|<them>]|need|get|have|put|make] [<that>|<name>] (another|extra|additional))
            {extra_duration:length} [more] [(to|on|onto|for) [the|my] (<that>|time)]"
          - "[give [<us>|<them>]|need|get|have|put|make [it]|talk for] [<that>|<name>] ({more_duration:length}|{duration:length} (more|longer|extra)) [(to|on|for) <that>]"
        metadata: {example: add two minutes}
      - sentences: ["[(add|give|need|get|have|put) [<us>|<them>|<that>]] (another|[an] (extra|additional)) {unit:length} [(to|on|for) <that>]"]
      - sentences: ["snooze [it|<timer>] [for] {duration:length}"]
        slots: {which: rung}
      - sentences: ["snooze [it|<timer>]"]
        slots: {length: 300, which: rung}
  timer-take-off:
    data:
      - sentences:
          - "((take|knock|cut|shave|trim|chop) (off|away)|remove|subtract|deduct|minus|cut|drop|lose|shave|trim
            |(shorten|reduce|decrease|cut|lower) [<that>|it|time] [down] [by]) {duration:length} [[from|off] (<that>|time)]"
          - "[take|knock|cut|shave|trim|chop|make it|give <us>] {duration:length} (off|away|less|fewer|shorter) [[from|of|on] (<that>|time)]"
          - "take {round_duration:length} from (<that>)"
        metadata: {example: take off thirty seconds}
  timer-restart:
    data:
      - sentences:
          - "restart|(restart|reset|redo|rerun|repeat|rewind) (<that>)"
          - "(start|begin|run) (<that>) (over|again|from (the (top|beginning|start)|scratch))"
        metadata: {example: restart the timer}
  timer-change:
    data:
      - sentences:
          - "((change|reset|restart|switch|update|adjust) [<that>|it] [to]|make (it|that)|(shorten|reduce|increase|extend|cut) [<that>] [down] to)
            {duration:length} [instead]"
        metadata: {example: make it ten minutes}
      - sentences: ["[no] (i said|i meant|i mean|we said) {round_duration:length}"]
        slots: {which: newest}
  timer-cancel:
    data:
      - sentences:
          - "(cancel|stop|delete|remove|clear|kill|end|scrap|abort|drop|ditch|dismiss|disable|forget [about]|never mind|nevermind
            |get rid of|(turn|switch|shut|call) off|<do_not> (need|want)|no more) (<some>) [any more|anymore]"
          - "(turn|switch|shut|call) (<some>) off|timer (off|cancel|stop)"
        expansion_rules:
          some: "[<name>|{round_duration:set_for}] <timer> [<called>|for {round_duration:set_for}]
            |{thing:label} [one]|{round_duration:set_for} one|{all:which} <timer>|{place:which} (<timer>|one)"
        metadata: {example: cancel the timer}
      - sentences: ["(cancel|stop|delete|remove|clear|kill|end|turn off) timers"]
        slots: {which: all}
      - sentences: ["cancel [the] timer", "cancel {all:which} timers"]
        metadata: {use: exact}
  cancel-it:
    data:
      - sentences: ["cancel|delete|never mind|nevermind|forget it|(turn|switch|shut) it off"]
      - sentences: ["(cancel|delete|clear) (all|both|everything)"]
        slots: {which: all}
  stop-ringing:
    data:
      - sentences: ["stop [it|that|ringing|the (timer|alarm)]"]
        metadata: {wake_word: never}
      - sentences: ["okay|thanks|thank you|got it|enough|quiet|silence|shut up|mute|disable|dismiss|cancel|(turn|switch|shut) it off"]
  # Answers to the timers' own questions.
  in-minutes:
    data:
      - sentences: ["[for] {duration:length}"]
        slots: {minutes: 0}
lists:
  all:
    values: [{in: "all|every|both|all of them", out: all}]
  place:  # among the table's timers, oldest first
    values: [{in: first, out: "1"}, {in: second, out: "2"}, {in: third, out: "3"}, {in: fourth, out: "4"},
      {in: fifth, out: "5"}, {in: sixth, out: "6"}, {in: seventh, out: "7"},
      {in: eighth, out: "8"}, {in: ninth, out: "9"}, {in: tenth, out: "10"}]
  hidden:
    values: [{in: "hidden|secret|invisible|hide it|(don't|do not) show it", out: hidden}]
  usual:
    values: [{in: one minute, out: 60}, {in: two minutes, out: 120}, {in: three minutes, out: 180},
      {in: four minutes, out: 240}, {in: five minutes, out: 300}, {in: ten minutes, out: 600},
      {in: twelve minutes, out: 720}, {in: fifteen minutes, out: 900}, {in: twenty minutes, out: 1200},
      {in: thirty seconds, out: 30}, {in: ninety seconds, out: 90}]
  unit:
    values: [{in: minute, out: 60}, {in: hour, out: 3600}]
  thing:
    values: [turn, break, pizza, oven, tea, coffee, pasta, rice, eggs, egg, cookies, cookie, cake, bread,
      garlic bread, toast, chicken, roast, fish, steak, burgers, potatoes, fries, chips, wings, nachos,
      popcorn, brownies, pie, soup, noodles, dinner, lunch, food, snacks, dessert, drinks, beer, wine,
      freezer, kettle, stove, grill, kitchen, cooking, baking, laundry, washing, dryer, taxi, bus, train,
      parking, delivery, baby, kids, dog, bedtime, nap, homework, workout, drawing, charades, quiz]
