stand-ins: {game: cluedo}
anywhere:
  play: |
    let's play {game}
    we want to play {game}
    start a game of {game}
    {game} please
    how about {game}
    we're in the mood for {game}
    fire up {game}
    everyone voted for {game}
    let's give {game} a try
    I fancy a round of {game}
    can you host {game} for us
    we've settled on {game}
    {game} sounds fun
    it has to be {game}
    the one with the {game}
    we'll do {game} first
    another round of {game}
    get {game} going
    we were thinking of {game}
    I think we'll go with {game}
    deal us in for {game}
    not {game:_}, {game}
    we've got the {game} box out
    play {game} with {number} people
    there are {number} of us for {game}
    {number} players, {game}
    let's play a game
    start a new game
    {game} time
    are you able to run {game}
    shall we do {game}
    I vote {game}
    we'd love a go at {game}
    put on {game}
    {game} it is
    we're up for some {game}
    set us up for {game}
    let's go with the {game} game
    {game}, I think
    be our host for {game}
    I want {game}
    kick things off with {game}
  teach-us: |
    how do you play {game}
    what is {game} about
    explain {game} to us
    teach us {game}
    what are the rules of {game}
    how does {game} work
    we've never played {game}
    how many people do you need for {game}
    how long does {game} take
    what's {game} like
    is {game} hard
  ask fact=games: |
    what games do you have
    what can we play
    which games do you know
    list the games
    what are the choices
    what have you got
    which game works for {number:_} players
    recommend a game
    what else is there
  read-standings: |
    who's winning tonight
    what are the scores
    read the standings
    who has won the most
    show the leaderboard
    how many games has {_} won
    who is the champion so far
    what's the tally
  good-night: |
    good night
    that's all for tonight
    we're done for the evening
    we're going to bed
    time to go home
    thanks for hosting, bye
    see you next week
    we're calling it a night
    no more games
    we're packing up
    you can switch off now
    that's us finished
    goodbye everyone
    party's over
    I'm off, night night
    thanks, goodbye
    that's enough for today
    bye narrator
    we're finished playing
    that's a wrap
    everyone's going home
    cheers, that was fun, bye
    let's stop there for the night
    okay, night all
    night everyone
    sleep well, we're off
    that's it from us
    laters
  shut-down: |
    good night
    shut yourself down
    power off
    that's all for tonight
    we're going to bed
    you can switch off now
    thanks for hosting, bye
  resume: |
    go on with the last game
    finish the game we started
    load our saved game
    pick up the old game
  discard: |
    throw away the saved game
    delete the unfinished game
    get rid of that old game
  open-players: |
    change the players
    edit who is playing
    we have different people now
    fix the names
    somebody is joining us
    we have a new player tonight
    {_} is going home
    {_} has left
  open-rules: |
    change the house rules
    we play with different rules
    house rules for {game}
  open-settings: |
    open the settings
    change the settings
    I want to change your voice
    preferences
  kids-here: |
    there are kids here
    we've got children at the table
    my little niece is playing
    keep it family friendly
    there are young ones listening
    nothing too scary, the kids are playing
  wake: |
    wake up
    are you there
    let's play a game
    we're back
  remark: |
    not {game} again
    I don't want to play {game}
    anything but {game}
    I hate {game}
    {game} takes too long
    we played {game} last week
    {_} won at {game} yesterday
    I lost the {game} box
    maybe {game} later
    {_} is good at {game}
    I bought {game} for my brother
    {game} or {game}
    I don't mind what we play
    you lot choose
    {_} doesn't like {game}
    we can't play {game} without the cards
    it was a good night
menu.seating.how-many:
  number: |
    there are {number} of us
    {number} players
    we're {number} tonight
    I count {number}
    {number} including me
    {number} altogether
    it's just the {number} of us
    we have {number} people here
    looks like {number}
    I think there's {number}
    a table of {number}
    should be {number} in total
    {number} of us are playing
    let me see, {number}
    {number:_}, no wait, {number}
    not {number:_}, {number}
    put us down for {number}
    we make {number}
    it's {number} with Tom
    {number} I think
    {number} now that my sister is here
    we've got {number} playing
    {number} heads
    {number}, counting the host
    {number} of us round the table
    only {number} today
    we're up to {number}
  remark: |
    not {number}
    {number} or {number}
    {number} couples
    we were {number} last week
    more than {number}
    it's {number} o'clock
    let me count
    {number} more are coming later
    I've had {number} beers
    a lot of us
    who's playing
menu.seating.same:
  yes: |
    same people
    same as before
    the same lot
    same players again
    it's still us
    nobody has changed
    everyone is still here
    same crew
  no: |
    different people
    a new group
    some of us have changed
    we've swapped a few
    not the same
menu.seating.want-names:
  yes: |
    learn our names
    we'll give you our names
    names please
    use names
  no: |
    numbers are fine
    skip the names
    just use seat numbers
    don't bother with names
menu.seating.name:
  done: |
    skip me
    skip this one
    just use my number
    leave this seat blank
  no: |
    skip the rest
    no more names
    that's enough names
menu.seating.changes:
  done: |
    no
    nope, that's it
    nothing else
    no more changes
    that's the lot
    nothing has changed
    no we're good
  change-seats: |
    {seat} and {other} changed places
    {seat} has swapped chairs with {other}
    two of us moved seats
  sit-out: |
    {seat} is sitting this one out
    {seat} will skip this game
    {seat} is taking a break
    {seat} will just watch this time
  rename: |
    {seat}'s name is wrong
    you spelled a name wrong
    {seat} wants another name
menu.rules.which:
  done: |
    no
    nope, that's it
    nothing else
    no more changes
    the rules are fine
menu.unfinished:
  yes: |
    let's finish it
    go on with it
    pick it up where we left off
    carry on with that one
  no: |
    start a new one
    leave it for now
    we'll play something else
menu.seating.how-many menu.seating.same menu.seating.changes:
  cancel: |
    stop, go back
    undo that, wrong game
    we picked the wrong game
    I didn't mean to start this
    stop this
    take that back
    forget the last thing I asked for
    cancel what I just said
    don't start it
    quit this
    back out
    stop now
