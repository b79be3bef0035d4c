# A move's label, in voices/, is understood as well.
language: en
expansion_rules:
  game: "{game} [one|game]|the one (with|about) [the] {game}"
  count: "[there are|there's|with|for] {number} [people|players|of us]"
intents:
  play:
    data:
      - sentences:
          - "[let's] (play|playing|<starts>|do|try|have|fancy|how about|time for|<chooses>|host|in the mood for|switch to|vote for|kick off with|want|feel like|we'd like|start with|up for|<everyone> wants to play)
            [[a|another] [new|quick] (game|round) of|some] <game> [next|first] [<count>]"
          - "[[a|another] [new] (game|round) of] <game> [next|first|it is|sounds (good|fun|great)] [<count>]"
          - "<count> [and we want to] (play|playing|for) <game>|put <game> on|give <game> a (go|try|shot)|get [a game of] <game> (started|going)"
        metadata: {example: play dying message}
  resume:
    data:
      - sentences: ["(resume|finish|continue|go back to) (the|our) (last|saved|old) game"]
        metadata: {example: resume the last game}
  discard:
    data:
      - sentences: ["(discard|delete|forget|abandon|throw away) (a|an|the|our) [last|old|saved|unfinished] game"]
        metadata: {example: discard a game}
  open-players:
    data:
      - sentences: ["[change [the]] players"]
        metadata: {example: players}
  teach-us:
    data:
      - sentences: ["(learn|teach) a game", "(teach [us|me]|learn|explain|tell (us|me) about|<what_is>|[what are] the rules (of|for)
          |[<do_not> know] how (do (i|we|you)|to) play|how does) {game} [about|work|take]|how many (people|players) [do we need|can play] {game}|[<do_not> know] {game} rules"]
        metadata: {example: learn a game}
  open-rules:
    data:
      - sentences: ["house rules [for {game}]"]
        metadata: {example: house rules}
  read-standings:
    data:
      - sentences:
          - "[what are|read [out]|tell (us|me)|show [us|me]|give (us|me)] (standings|scores|leaderboard)|<what_is> the score"
          - "<who_is> (winning|ahead|leading|in the lead)|(who [has]|who's) won [the] most [games]"
        metadata: {example: standings}
  open-settings:
    data:
      - sentences: ["settings"]
        metadata: {example: settings}
  good-night:
    data:
      - sentences: ["good night|goodnight|goodbye|(that's (all|it)|<we_are> (done|finished)) for (tonight|the (night|evening|day)|today)"]
        metadata: {example: good night}
      - sentences:
          - "bye [bye]|night night|time for bed|packing up|(going|heading) home|good bye|see you [later|next time]|(call|calling) it a (night|day)|(going|off|go) to (bed|sleep)"
          - "that's (all|enough)|<we_are> (done|finished) [playing]|no more games|shut down|(turn|switch) off"
        metadata: {wake_word: needed}
  shut-down:
    data:
      - sentences: ["shut down", "(power|switch|turn) off", "good night|goodnight|goodbye"]
        metadata: {example: shut down}
  wake:
    data:
      - sentences: ["wake up", "main menu"]
        metadata: {example: wake up}
  cancel:
    data:
      - sentences: ["[go] back"]
        metadata: {example: back}
      - sentences: ["stop [it|that]|(cancel|undo|forget) (the|that) last (thing|one|step)"]
        requires_context: {question: [menu.seating.how-many, menu.seating.same, menu.seating.changes]}
  "yes":
    data:
      - sentences: ["same [people|players|lot|group|again|as (before|last time)]"]
        requires_context: {question: menu.seating.same}
  "no":
    data:
      - sentences: ["(different|new|other) (people|players|group)"]
        requires_context: {question: menu.seating.same}
  done:
    data:
      - sentences: ["[no|nope|nah] (no|nope|nah|nothing [else|more]|that's (it|all|everything)|no (changes|more [changes])|we're good)"]
        requires_context: {question: [menu.seating.changes, menu.rules.which]}
  use-table:
    data:
      - sentences: ["[change [the]] table", "use [the|a] {table}"]
        metadata: {example: table}
  use-voice:
    data:
      - sentences: ["[change [the]] voice", "[use the] {voice} voice"]
        metadata: {example: voice}
  kids-here:
    data:
      - sentences: ["(there are|we have|we've got) [some] (kids|children) [here|playing|with us]", "(kids|children) are (here|playing)"]
        metadata: {example: there are kids here}
  use-speaker:
    data:
      - sentences: ["[change [the]] speaker"]
        metadata: {example: speaker}
  use-microphone:
    data:
      - sentences: ["[change [the]] microphone"]
        metadata: {example: microphone}
  key-twice:
    data:
      - sentences: ["double (keying|entry)"]
        metadata: {example: double entry}
  say-address:
    data:
      - sentences: ["[the] [phones] address"]
        metadata: {example: address}
  clear-standings:
    data:
      - sentences: ["(clear|reset) [the] standings"]
        metadata: {example: clear the standings}
  name:
    data:
      - sentences: ["(my name is|i am) {name}"]
        metadata: {example: my name is Ana}
  join:
    data:
      - sentences: ["[somebody|someone] (joins|join) [at [seat] {place}]", "add a player"]
        metadata: {example: somebody joins}
  leave:
    data:
      - sentences: ["[somebody|someone] (leaves|leave)", "{seat} (leaves|is leaving)"]
        metadata: {example: Ben leaves}
  change-seats:
    data:
      - sentences: ["(change|swap) seats", "{seat} (swaps|changes) [seats] with {other}"]
        metadata: {example: Ana swaps with Ben}
  rename:
    data:
      - sentences: ["change a name", "rename [{seat}]"]
        metadata: {example: change a name}
  sit-out:
    data:
      - sentences: ["(somebody|someone|{seat}) (sits|is sitting|will sit) (out [this one|this game|the next game]|this one out)", "{seat} is back in"]
        metadata: {example: Ben sits this one out}
  resize:
    data:
      - sentences: ["number of seats", "{count} (seats|players)"]
        metadata: {example: number of seats}
  start-afresh:
    data:
      - sentences: ["start (afresh|again|over)"]
        metadata: {example: start afresh}
  restore:
    data:
      - sentences: ["[back to] the usual"]
        metadata: {example: the usual}
  ask:
    data:
      - sentences:
          - "(what|which) games (do you (have|know)|are there|can we play)|what can we play|list the games"
        slots: {fact: games}
        metadata: {use: fact}
lists:
  game:
    values:
      - {in: "(dead|reaper|reapers)", out: ded}
      - {in: "(werewolves|wolves)", out: werewolf}
      - {in: "(mob|gangsters)", out: mafia}
      - {in: "(grandma|granny|inheritance)", out: dead-grandma}
      - {in: "(message|detective|murder mystery)", out: dying-message}
  number:
    range: {from: 2, to: 40}
  table:
    values: [{in: key pad, out: keypad}]
