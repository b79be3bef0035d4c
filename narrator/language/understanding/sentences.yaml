# What every game understands. A game's own sentences.yaml adds to these.
# A template is acted on with no question, so it has only wordings that can mean nothing else.
# english.py has the fillers that may stand around it, and the <rules> that any file can use.
language: en
expansion_rules:
  level: "{level}|{percent:level}"
  stop_there: "[no] [wait|hang on|hold on]"
intents:
  "yes":
    data:
      - sentences: ["yes", "yeah", "yep", "yup", "(i|we) do", "of course", "that's correct", "sure", "absolutely", "certainly", "definitely"]
        metadata: {example: "yes"}
      - sentences:
          - "okay|right|alright|all right|correct|exactly|indeed"
          - "we are|i am|aye|yea|ya|uh huh|affirmative|confirm|confirmed|agreed|true|you bet|why not|for sure"
          - "do (it|that)|go ahead|go for it|sounds (good|right)|please do|you got it"
          - "(i|we|he|she|they) [sure] (do|does|did|will)|that's (right|it)"
        metadata: {wake_word: needed}
  "no":
    data:
      - sentences: ["no", "nope", "nah", "(i|we) <do_not>"]
        metadata: {example: "no"}
      - sentences:
          - "<we_are> not|haven't|hasn't|negative|no way|wrong|incorrect|not (really|right|correct|today|at all)"
          - "(that's|that is) (wrong|not right|incorrect)|unfortunately not"
          - "(<do_not>|didn't|won't|will not) [think so|want to]|(would|i'd|we'd) rather not|(afraid|certainly|definitely|absolutely|of course) not"
        metadata: {wake_word: needed}
  done:
    data:
      - sentences:
          - "[we are|we're|i've|we've|<everyone> [is|has]] [all] (done|ready|finished)"
          - "go on|next|continue|all set|go ahead|let's (go|start|begin|do (it|this)|get started)|good to go"
          - "go for it|bring it on|ready when you are|(that will|that'll) do|got it"
        metadata: {example: done}
      - sentences:
          - "go|start|begin|proceed|onward|onwards|(move|moving|carry) on|get (going|started)"
          - "fire away|take it away|all (good|clear|here)|let's play|(done|finished) (early|with (that|this|it))"
          - "[<everyone> [is]] ready to (go|start|begin|play|roll)|do (it|this)|hit it"
          - "that's (it|all|everything)|let's roll|complete|completed|finish|<we_are> (good|set)"
        metadata: {wake_word: needed}
  pick:
    data:
      - sentences: ["[we] <chooses> {seat}", "{seat} (it is|is the one)", "{seat} [goes|is] first"]
        metadata: {example: we choose Ana}
  number:
    data:
      - sentences:
          - "[there are|there's|we have|we've got] {number} [of us|people|players] [playing] [i think]"
        requires_context: {question: menu.seating.how-many}
      - sentences:
          - "[there (are|will be)|there's|[we] have|[we've] got|(it'll|it will|we'll|should|going to) be|make it|count|(group|party|table) of] [about|only] {number}
            [of us|people|players|friends] [playing|are playing] [[in] total|altogether|in all|(including|counting) me|(at|around) the table]"
        requires_context: {question: menu.seating.how-many}
        metadata: {wake_word: needed}
      - sentences: ["a dozen [of us|people|players]"]
        slots: {number: 12}
        requires_context: {question: menu.seating.how-many}
        metadata: {example: a dozen}
      - sentences: ["half a dozen [of us|people|players]"]
        slots: {number: 6}
        requires_context: {question: menu.seating.how-many}
  leave:
    data:
      - sentences:
          - "{seat} [is|has|has to|needs to|must] (<leaves>|quit|quits|(drops|dropped|dropping) out) [early|the game]"
          - "{seat} ((isn't|is not) playing|<cannot> play) (any more|anymore)|(somebody|someone) [is|has to] <leaves>"
        metadata: {example: Ben is leaving}
  join:
    data:
      - sentences:
          - "({name}|somebody|someone|one more|another (player|person)|a new player) [is|has|wants to|would like to|will be] (join|joins|joined|joining|arrived|(showed|shown|turned) up) [us|in|the game]"
          - "(add|we have|we've got) (a|another|one more) [new] (player|person)|deal {name} in|{name} ((is|came|has come) back|rejoins|wants to play)"
        metadata: {example: somebody joins}
  repeat:
    data:
      - sentences:
          - "repeat [that|the question|yourself|what you said|the last (thing|part|bit)]"
          - "(say|ask|read) [that|it|the question] (again|one more time|once more)"
          - "come again|pardon [me]|beg your pardon|once more|one more time"
          - "what (was that|did (you|it) [just] (say|ask)|(was|is) the question)"
          - "((didn't|did not) (catch|hear|get|understand)|missed) (that|it|you|the question)"
        metadata: {example: repeat}
      - sentences: ["again [please]|[sorry|wait|say] what|huh|sorry|what's that"]
        metadata: {use: exact}
  menu:
    data:
      - sentences: ["[open|show [me|us]|go to|bring up] [the] menu", "[show] options"]
        metadata: {example: menu}
  pause:
    data:
      - sentences:
          - "(pause|freeze|hold) [the (game|council|debate)|it|everything] [[for] a <moment>]"
          - "(hold on|hang on|wait|hold up) [[for] (a|one) <moment>]|stop [for] (a|one) <moment>|hold your horses"
          - "(just a|one|give (us|me) (a|one)|need a) (second|sec|moment)|(just|i need) a minute"
          - "[take|taking|need|have] a [quick|short|bathroom] break|time out|timeout|[bathroom|snack] break"
          - "put (it|the game) on (hold|pause)|be right back"
        metadata: {example: pause}
      - sentences: ["stop"]
        metadata: {use: exact}
  resume:
    data:
      - sentences:
          - "(resume|unpause|un pause|continue) [the game|playing]"
          - "carry on|keep (going|playing)|go on|<we_are> back|back to (it|the game)"
          - "pick up where we left off"
        metadata: {example: resume}
      - sentences: ["go [ahead]|ready|start|play|done|yes"]
        requires_context: {question: [aside.paused, save.ready, save.timer-paused]}
  undo:
    data:
      - sentences:
          - "<stop_there> (undo|revert) [that|(the|that) last [thing|one|move|step|card|play|bid|answer]]"
          - "(cancel|delete|remove|erase|forget) (the|that) last (thing|one|move|step|card|play)"
          - "<stop_there> (go back|take (that|it) back)|take back [that|the last (thing|one|move|step|card|play)]"
          - "(scratch|strike) that|rewind|wrong (person|player|name|card|number|one)|(back up|step back|go back) (a|one) (step|move)|back up"
          - "(that was|made) a mistake|my mistake"
          - "not what (i|we) (said|meant)|(heard|said) (that|it) wrong|back (a|one) (step|move)"
          - "(didn't|did not) mean (that|to)|you (misheard|got (that|it) wrong)"
        metadata: {example: undo}
  status:
    data:
      - sentences:
          - "[game] (status|recap|summary|update)|where (are|were) we|catch (us|me) up"
          - "<what_is> (going on|happening|the (status|situation))|how do (things|we) stand"
        metadata: {example: status}
  help:
    data:
      - sentences:
          - "[need] help|what can (i|we) (say|do)|what can you do|<we_are> (lost|stuck|confused)"
          - "what (do|should) (i|we) (do|say) [now|next]|what (now|next)|what do you do|what's next|(<do_not> know|not sure) what to (do|say)|what happens (now|next)"
          - "what are (my|our|the) (options|choices|commands)"
        metadata: {example: help}
  teach-us:
    data:
      - sentences:
          - "teach (us|me) [the (game|rules)|how to play]|how (do (i|we|you)|to) play"
          - "(explain|tell (us|me)|go over|read) (the (game|rules)|how to play)"
          - "how does (this|it|the game|this game) work|what are the rules|never played [before]"
          - "(<do_not> know|forgot|show (us|me)) how to play|(<what_is>) this game about"
        metadata: {example: teach us}
  rules:
    data:
      - sentences: ["[the] rules", "[a] (rule|rules) question"]
        metadata: {example: rules}
  timers:
    data:
      - sentences: ["(timer|timers) menu"]
        metadata: {example: timer menu}
  rulings:
    data:
      - sentences: ["[make a] ruling", "rulings"]
        metadata: {example: ruling}
  explain:
    data:
      - sentences:
          - "what (does|do) [the] {topic} [card] (do|mean)|how (does|do) [the] {topic} [card] work"
          - "(<what_is>|what are|explain|tell (me|us) about|[<what_is>|what are] [the] (rule|rules) (on|for|about)) [the] {topic}"
        metadata: {example: what does the cherub do, use: rule}
  louder:
    data:
      - sentences:
          - "[speak|talk|be|get|make it|go] [a (bit|little)] louder|volume up|speak up|up the volume|[you're|you are] too (quiet|soft|low)"
          - "(turn|crank|pump|bump) [it|yourself|the (volume|sound)] up|(turn|crank|pump|bump) up the (volume|sound)"
          - "(volume up|(turn|crank|bump) ((it|the volume) up|up the volume)|(raise|increase) the volume|louder) [by] {steps} [step|steps|notches]"
          - "(raise|increase) (the volume|volume|your voice)|(more|higher) volume"
          - "up a (bit|little|notch)|(<cannot>|can (barely|hardly)|(hard|difficult) to) hear [you|anything|a thing]"
        metadata: {example: louder}
  quieter:
    data:
      - sentences:
          - "[speak|talk|be|make it|go] [a (bit|little)] (quieter|softer|more (quietly|softly))|volume down"
          - "(turn|keep|tone|bring) [it|yourself|your voice|the (volume|sound)] down|turn down the (volume|sound)"
          - "(volume down|turn ((it|the volume) down|down the volume)|(lower|decrease|reduce) the volume|quieter) [by] {steps} [step|steps|notches]"
          - "(lower|decrease|reduce) (the volume|volume|your voice)|less (volume|loud)|quiet down"
          - "[you're|you are] ([way] too|a (bit|little) [too]) loud|not (so|that) loud|stop (shouting|yelling)|[a (bit|little)] lower|down a (bit|little|notch)|shh|shush|hush|quiet"
        metadata: {example: quieter}
  set-volume:
    data:
      - sentences:
          - "[set|change|put|turn|make|go to|bring] [the] volume [[[up|down] to|at|on] [level] <level>]"
          - "turn [it] (up|down) to <level>"
        metadata: {example: volume five}
  mute:
    data:
      - sentences: ["mute [yourself|it|the (sound|volume|speaker)]|(sound|volume) off|turn ((the sound) off|off the sound)"]
        metadata: {example: mute}
  unmute:
    data:
      - sentences: ["(unmute|un mute) [yourself|it|the (sound|volume|speaker)]|sound on|turn the sound [back] on"]
        metadata: {example: unmute}
  more-time:
    data:
      - sentences:
          - "[need|want|have|give (us|me)|add|get] [some|a (bit|little)] (more time|extra time|a (bit|little) longer)"
          - "(add|need) [some] time|extend [the (<clock>|debate|discussion|council)]"
        metadata: {example: more time}
  end-now:
    data:
      - sentences: ["(end|finish) [it] (now|early)|(end|skip) the <clock>|(time is|time's) up"]
        metadata: {example: end now}
  cancel:
    data:
      - sentences: ["cancel [that]|never mind|nevermind|forget (it|that)"]
        metadata: {example: cancel}
  quit:
    data:
      - sentences: ["(quit|exit) [the game]|(stop|end|abandon|leave|cancel|give up on) (the|this) game|stop playing|stop here|(done|finished) with this game
          |(exit|quit|back) to the [main] menu|play (something else|a different game|another game)"]
        metadata: {example: quit}
  ask:
    data:
      - sentences:
          - "(what|which) (seat|number) is {seat} [in|at]|where (is|does) {seat} (sit|sitting)|(<who_is>|who sits) [in] {seat}"
        slots: {fact: seat}
        metadata: {use: fact}
      - sentences:
          - "<who_is> playing|who sits where|<what_is> my (seat|seat number|number)"
        slots: {fact: seats}
        metadata: {example: who is playing, use: fact}
      - sentences:
          - "(what|which) round (is (it|this)|are we (on|in))"
        slots: {fact: round}
        metadata: {use: fact}
      - sentences:
          - "how (long|much (time|longer)) [is [there]|do (we|i) have|have (we|i) [got]] [left|to go|remaining]"
          - "time (left|check|remaining)|are we [nearly] out of time"
        slots: {fact: time-left}
        metadata: {use: fact}
lists:
  percent:
    values:
      - {in: "(5|five|10|ten) percent", out: 1}
      - {in: "(15|fifteen|20|twenty) percent", out: 2}
      - {in: "(25|twenty five|30|thirty) percent", out: 3}
      - {in: "(35|thirty five|40|forty) percent", out: 4}
      - {in: "(45|forty five|50|fifty) percent", out: 5}
      - {in: "(55|fifty five|60|sixty) percent", out: 6}
      - {in: "(65|sixty five|70|seventy) percent", out: 7}
      - {in: "(75|seventy five|80|eighty) percent", out: 8}
      - {in: "(85|eighty five|90|ninety) percent", out: 9}
      - {in: "(95|ninety five|100|one hundred|a hundred) percent", out: 10}
