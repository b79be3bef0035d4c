# What every game understands. A game's own sentences.yaml adds to these.
# A template needs only the words that carry its meaning: english.py has the spare words, which
# may stand anywhere, and the <rules> that any file can use.
language: en
expansion_rules:
  stop_there: "[no] [wait|hang on|hold on]"
intents:
  "yes":
    data:
      - sentences: ["yes [please]", "yeah", "yep", "yup", "[yes] (i|we) do", "of course", "that's correct",
          "sure", "absolutely"]
        metadata: {example: "yes"}
      - sentences:
          - "okay|right|alright|all right|correct|exactly|indeed|certainly|definitely|fine"
          - "we are|i am|aye|yea|ya|uh huh|affirmative|confirm|confirmed|agreed|true|you bet|why not|for sure"
          - "do it|go ahead|go for it|sounds (good|right)|please do|(think|guess) so|you got it"
          - "(i|we|he|she|they) [sure] (do|does|did|will|would [like to])|that's (right|it)|very much"
        metadata: {wake_word: needed}
  "no":
    data:
      - sentences: ["no [thanks]", "nope", "nah", "[no] (i|we) <do_not>"]
        metadata: {example: "no"}
      - sentences:
          - "<we_are> not|haven't|hasn't|<cannot>|negative|no way|wrong|incorrect|not [really|right|correct|quite|yet|now|today|at all]"
          - "(<do_not>|didn't|won't|will not) [think so|want to]|rather not|afraid not"
        metadata: {wake_word: needed}
  done:
    data:
      - sentences:
          - "[<we_are>|<everyone> [is]] [all] (done|ready|finished)"
          - "go on|next|continue|all set|go ahead|let's (go|start|begin|do (it|this)|get started)|good to go"
          - "go for it|bring it on|ready when you are|(that will|that'll) do"
        metadata: {example: done}
      - sentences:
          - "go|start|begin|proceed|onward|onwards|(move|moving|carry) on|get (going|started)"
          - "fire away|take it away|all (good|clear|here)|let's play|(done|finished) (early|with (that|this|it))"
          - "ready to (go|start|begin|play|roll)|do (it|this)|hit it"
          - "that's (it|all|everything)|let's roll|complete|completed|finish|<we_are> (good|set)"
        metadata: {wake_word: needed}
  pick:
    data:
      - sentences: ["[we] <chooses> {seat}", "{seat} (it is|is the one)", "{seat} [goes|is] first"]
        metadata: {example: we choose Ana}
  number:
    data:
      - sentences:
          - "[there are|there's|about] {number} (of us|people|players) [playing]"
          - "(there are|there's|about|should be) {number}"
        requires_context: {question: menu.seating.how-many}
      - sentences:
          - "[about|around|only|make it|count|(group|party|table) of] {number} [people|players|friends|persons] [playing|are playing]
            [[in] total|altogether|in all|(including|counting) me|(at|around) the table]"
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
          - "{seat} [is|has|has to|needs to|must|wants to] (<leaves>|quit|quits|(drops|dropped|dropping) out) [early|the game]"
          - "{seat} ((isn't|is not) playing|<cannot> play) (any more|anymore)|(somebody|someone) [is|has to] <leaves>"
        metadata: {example: Ben is leaving}
  join:
    data:
      - sentences:
          - "({name}|somebody|someone|one more|another (player|person)|a new player) [is|has|wants to|would like to] (join|joins|joined|joining|arrived|(showed|shown|turned) up) [us|in|the game]"
          - "(add|we have) (a|another|one more) [new] (player|person)|deal {name} in|{name} (is back|wants to play)"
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
      - sentences: ["[open|show|go to|bring up] [the] menu", "[show] options"]
        metadata: {example: menu}
  pause:
    data:
      - sentences:
          - "(pause|freeze|hold) [the game|it|everything] [[for] a <moment>]"
          - "(hold on|hang on|wait|hold up) [[for] (a|one) <moment>]|stop [for] (a|one) <moment>|hold your horses"
          - "(just a|one|give (us|me) (a|one)|need a) (second|sec|moment)|just a minute"
          - "[take|taking|need|have] a [quick|short|bathroom] break|time out|timeout|[bathroom|snack] break"
          - "put (it|the game) on (hold|pause)|be right back"
        metadata: {example: pause}
      - sentences: ["stop"]
        metadata: {use: exact}
      - sentences: ["hold on|hang on|wait for|pause the game|(wait a|one) (second|sec|moment)"]
        metadata: {use: harmless}
  resume:
    data:
      - sentences:
          - "(resume|unpause|un pause|continue) [the game|playing]"
          - "carry on|keep (going|playing)|go on|<we_are> back|back to (it|the game)"
          - "pick up where we left off"
        metadata: {example: resume}
  undo:
    data:
      - sentences:
          - "<stop_there> (undo|revert) [that|(the|that) last [thing|one|move|step|card|play|bid|answer]]"
          - "(cancel|delete|remove|erase|forget) (the|that) last (thing|one|move|step|card|play)"
          - "<stop_there> (go back|take (that|it) back)|take back [that|the last (thing|one|move|step|card|play)]"
          - "(scratch|strike) that|rewind|wrong (person|player|name|card|number|one)|(back up|step back|go back) (a|one) (step|move)|back up"
          - "(that was|made) a mistake|my (mistake|bad)|[no] that's (wrong|not right)|that was wrong"
          - "not what (i|we) (said|meant)|(heard|said) (that|it) wrong|back (a|one) (step|move)|mistake"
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
      - sentences: ["{topic}"]
        metadata: {example: what does the cherub do, use: rule}
  louder:
    data:
      - sentences:
          - "[speak|talk|be|get|make it|go] louder|volume up|speak up|up the volume|too (quiet|soft|low)"
          - "(turn|crank|pump|bump) [it|yourself|the (volume|sound)] up|(turn|crank|pump|bump) up the (volume|sound)"
          - "(raise|increase) (the volume|volume|your voice)|(more|higher) volume"
          - "up a (bit|little|notch)|(<cannot>|can (barely|hardly)|(hard|difficult) to) hear [you|anything]"
        metadata: {example: louder}
  quieter:
    data:
      - sentences:
          - "[speak|talk|be|make it|go] (quieter|softer|more (quietly|softly))|volume down"
          - "(turn|keep|tone|bring) [it|yourself|your voice|the (volume|sound)] down|turn down the (volume|sound)"
          - "(lower|decrease|reduce) (the volume|volume|your voice)|less (volume|loud)|quiet down"
          - "(too|not so|not that|a (bit|little)|very|really) loud|[stop] (shouting|yelling)|lower|down a (bit|little|notch)|shh|shush|hush|quiet"
        metadata: {example: quieter}
  set-volume:
    data:
      - sentences:
          - "[set|change|put|turn|make|go to|bring] [the] volume [[up|down] [to|level] {level}]"
          - "turn [it] (up|down) to {level}"
        metadata: {example: volume five}
  more-time:
    data:
      - sentences:
          - "[[we] need|give us|add|get] (more time|extra time|a (bit|little) longer)"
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
      - sentences: ["{seat} {fact_of_player:fact}"]
        metadata: {example: what seat is Ben in, use: fact}
      - sentences: ["{seat}"]
        slots: {fact: about}
        metadata: {use: fact}
      - sentences: ["{fact}"]
        metadata: {use: fact}
      - sentences: ["time (left|check|remaining)"]
        slots: {fact: time-left}
lists:
  # Any of a value's words in a question count for it. "a & b" needs both, in any order.
  fact_of_player:
    values:
      - {in: "(seat|sit|sitting|what number|which number|number is|(who is|who's) (number|player))", out: seat}
      - {in: "what's & number", out: seat}
  fact:
    values:
      - {in: "(how long|how much|how many (minutes|seconds)) & (left|have|got|remaining|until|to go|more)", out: time-left}
      - {in: "(time|clock|timer|minutes|seconds) & (left|remaining|doing|how much|what's|how's|running|up|say)", out: time-left}
      - {in: "(how much longer|time check|nearly out of time|almost out of time|how many (seconds|minutes))", out: time-left}
      - {in: "(seats|seat number|seating|sitting|my number|our numbers)", out: seats}
      - {in: "(who is playing|who's playing|the players|how many of us)", out: seats}
      - {in: "(what|which) (round|day|night) & (is|are)", out: round}
      - {in: "how many (rounds|days|nights) & (have|has|so far)", out: round}
