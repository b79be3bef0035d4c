# Example sentences for every game, one to a line. A game's own examples.yaml adds to these.
# docs/understanding.md has the format. All are model-written.
stand-ins: {thing: pizza, percent: fifty percent}
anywhere:
  yes: |
    yes
    yeah
    yep
    yup
    sure
    certainly
    definitely
    absolutely
    of course
    okay
    correct
    affirmative
    indeed
    yes please
    yes it is
    yes that's right
    that's right
    that is correct
    that's true
    it's true
    true
    you're right
    you are correct
    you got it right
    right you are
    spot on
    exactly right
    that's the one I meant
    I agree
    agreed
    I'd say yes
    my answer is yes
    the answer is yes
    that's a yes
    it's a yes from me
    a big yes
    hell yes
    oh yeah
    yeah go on then
    sure thing
    sure why not
    by all means
    please do
    go right ahead
    sounds good to me
    works for me
    fine by me
    without question
    most definitely
    for sure
    you bet
    you know it
    damn right
    totally
    naturally
    obviously
    roger that
    ten four
    aye aye
    I confirm
    confirmed
    I can confirm it
    that would be right
    that sounds right
    that seems correct
    what you said is accurate
    yes I would like that
    I'd love that
    yes I want to
    let's do that
    yes we are
    yeah that's what I said
    that's a fact
    positive
    okey dokey
    mhm
    yessir
    yeah I did
    very true
    that checks out
    a hundred percent
    no, I mean yes
    I think so
    I believe so
    I guess so
    yeah, why not
    yes indeed it is
    yup, that's it
    that is absolutely right
    yes, that's accurate
    I'm sure it is
    you have it correct
    that is a true statement
    okay, do it
    alright then
    sounds great
    good idea
    I'm in
    I do
    it is
    we sure are
    I approve
    right on
    bingo
    precisely
    uh huh
    yes, go ahead with that
    I'm going to say yes
    that's affirmative
    you better believe it
    damn straight
    too right
    oh absolutely
    oh yes
    yeah mate
  no: |
    no
    nope
    nah
    no thanks
    no thank you
    no way
    not at all
    certainly not
    definitely not
    absolutely not
    of course not
    negative
    never
    not a chance
    hell no
    no it isn't
    it is not
    that's not right
    that isn't correct
    that's wrong
    that is incorrect
    that's false
    it's false
    false
    untrue
    that's not true
    you're wrong
    you are mistaken
    you've got it wrong
    no that's not it
    I disagree
    I don't agree
    I'd say no
    my answer is no
    the answer is no
    that's a no
    it's a no from me
    that would be a no
    I'm afraid not
    sadly no
    not really
    not this time
    I'd rather not
    I don't want that
    please don't
    no don't do that
    let's not
    I don't think so
    I don't believe so
    no I didn't
    no we aren't
    nuh uh
    no sir
    not on your life
    by no means
    that's inaccurate
    that's not the case
    no that's not what I said
    nay
    I'll pass on that
    I decline
    that can't be right
    far from it
    naw
    not so
    that's a lie
    no good
    yes, I mean no
    oh no it isn't
    no, that is wrong
    that is definitely false
    that's not accurate
    that's a negative
    I'm going to say no
    no, not that
    not that one
    no chance
    I think not
    I refuse
    bad idea
    we're not
    I do not
    it's not true at all
    that isn't it
    that is a false statement
    no, I don't want to
    I'm sure it isn't
    nothing of the sort
    wrong
    heck no
    no, you misunderstood
    nah mate
    unfortunately not
    afraid I haven't
    no, sorry
    nope, nothing at all
  done: |
    done
    we're done
    all done
    finished
    I've finished
    we're all finished here
    ready
    we're ready
    everyone is ready
    ready when you are
    ready as we'll ever be
    we're good to go
    all set over here
    got it
    okay got it
    understood
    okay go
    go on then
    let's get going
    let's get on with it
    crack on
    on we go
    move along
    you can start now
    go ahead and begin
    kick it off
    let's rock
    hit it
    bring it on
    next please
    that's everything
    that's all
    we're good
    all sorted
    born ready
    we can carry on
    let's get this show on the road
  repeat: |
    repeat that
    say that again
    can you say it again
    what did you say
    what did you just say
    what was that
    sorry what
    come again
    pardon me
    I didn't catch that
    I didn't hear you
    we missed that
    I missed what you said
    I wasn't listening
    nobody heard that
    one more time please
    run that by me again
    go over that again
    could you repeat the question
    what was the question
    what was the last thing you said
    tell me that again
    I need to hear that again
    I'd like to hear it once more
    repeat your last sentence
    say the last part again
    I didn't get that, try again
    I couldn't make out what you said
    you said what
    what were you saying
    would you mind repeating yourself
    can I get that again
    read that back
    repeat it more slowly
    we were talking over you
    I forgot what you said
    what did you ask
    please restate that
    I didn't understand what you said
    what was your answer again
    sorry, I was miles away, what
    could you go through that once more
    tell me what you just told me
    please say what you said before
    can you repeat what you just said, I couldn't hear
    say it one more time, louder
    I didn't quite hear, can you say it again
    once again please
    eh
    the last bit again
    ask me again
    what was it you said a moment ago
    didn't catch a word
    I didn't hear any of that
    missed that completely
    we couldn't hear the question
  pause: |
    pause
    pause the game
    hold on
    hang on a second
    wait a moment
    wait wait wait
    give us a second
    one moment please
    hold that thought
    hold everything
    let's take a break
    we need a breather
    time out for a bit
    bathroom break
    hold on the pizza is here
    hang on somebody is at the door
    wait I have to take this call
    wait for {_}
    hold on {_} is in the bathroom
    pause while we get drinks
    can we stop for a moment
    freeze the game
    put the game on hold
    stand by
    bear with us
    back in a sec
    brb
    sit tight for a bit
    I need the loo, wait for me
    let's stop for a bit
    slow down, hold your horses
    hang on {_} is getting a drink
    wait up
    hang about
    just a tick
    hold fire
    wait, someone's at the door
    stop stop stop
    two secs
    can we pause for food
    we're taking five
    give us a moment to sort this out
    wait, I need to get something
    don't go on yet
    halt
    pause, the baby is crying
    hold on, I spilled something
    I need a minute
    give us a tick
    hang on, the food has arrived
    hold on, the takeaway is at the door
    everybody stop
    wait, the dog got out
    hang on, phone's ringing
  resume: |
    resume
    carry on
    okay go
    we're back
    everyone is back
    {_} is back, carry on
    let's get back to it
    keep going
    continue the game
    unpause it
    break is over
    let's pick it up again
    where we left off please
    okay we're ready again
    game on
    you can go on now
    start it up again
    back in business
    right, let's keep playing
  undo: |
    undo
    undo that
    take that back
    go back a step
    scratch that
    I made a mistake
    that was a mistake
    oops, wrong one
    I pressed the wrong key
    I said the wrong name
    I didn't mean that
    you misheard me
    you got that wrong
    that's not what happened
    reverse the last move
    roll that back
    can we rewind
    put it back how it was
    cancel my last move
    I messed up, go back
    that was meant for {_}
    wrong person
    ignore the last thing I said
    that shouldn't have counted
    we entered that wrong
    erase the last entry
    undo the last card
    take my move back
    wait, that's wrong
    no no, go back
    can I take that back
    we need to redo that last step
    I hit the wrong button
    whoops, I meant someone else
    strike the last thing
    step back one
    that wasn't supposed to happen
    revert it
    I told you the wrong thing
    cancel that last one
    that's not what I said
    control z
  cancel: |
    cancel
    cancel that
    never mind
    forget it
    forget about it
    forget I asked
    forget what I said
    drop it
    leave it
    don't bother
    don't worry about it
    I changed my mind
    abort
    abort that
    stop that
    stop what you're doing
    call it off
    scrap that request
    cancel my request
    cancel the last command
    disregard that
    ignore that
    I don't need it any more
    I no longer want that
    back out of this
    get me out of this menu
    none of those
    it doesn't matter any more
    please stop
    stop talking
    that's enough, cancel it
    skip it
    terminate that
    don't do it after all
    quit that
    end this action
    oh never mind that
    actually, don't
    cancel what I just asked
    I take back my request
    no need any more
    please cancel it
    stop, I don't want that
    let's not do this
    cancel the action
    hush, forget that
    just drop the whole thing
    go back to where we were
    exit this
  status: |
    status
    where are we
    where were we
    what's going on
    what's happening
    catch me up
    give us a recap
    how do things stand
    what's the state of play
    what did I miss
    fill me in
    sum up the game so far
    where are we up to
  help: |
    help
    I need help
    what can I say
    what can you do
    what do we do now
    what happens next
    what am I supposed to do
    we're lost
    I'm confused
    how do I talk to you
    what commands are there
    what are you waiting for
    what do you want from us
    how do I answer
    which key do I press
    what are my options
  teach-us: |
    how do you play
    teach us the game
    explain the rules
    how does this game work
    I've never played this
    we're new to this
    what's this game about
    give us a quick rundown of the rules
    walk us through the game
    remind us how to play
    what's the point of the game
    {_} hasn't played before
  louder: |
    louder
    speak up
    turn it up
    volume up
    turn the volume up
    increase the volume
    raise your voice
    crank it up
    make it louder
    talk louder please
    I can't hear you
    we can barely hear you
    you're too quiet
    it's too soft
    that's not loud enough
    more volume
    boost the sound
    I need you to be louder
    pump up the speaker
    a bit louder for the back
    you're mumbling
    I'd like the volume higher
    stop whispering
    turn it up by {steps}
    raise the volume {steps} notches
    increase the volume by {steps}
    could you speak a bit louder
    it's hard to hear you over the music
    volume higher
    bring the volume up
    make yourself heard
    up the sound a little
    I want it louder
    please get louder
    can't make you out, turn up
    your voice is too low
    we can't hear a thing
    crank that up
    louder mate
    can't hear you over the noise
    give it some more volume
  quieter: |
    quieter
    turn it down
    volume down
    turn the volume down
    lower the volume
    decrease the volume
    lower your voice
    keep it down
    not so loud
    you're too loud
    that's deafening
    stop shouting
    speak more softly
    make it quieter
    tone it down a bit
    less volume
    you'll wake the baby
    the neighbors will complain, quieter
    reduce the sound
    I need you to be quieter
    you're hurting my ears
    use your indoor voice
    I'd like the volume lower
    turn it down by {steps}
    lower the volume {steps} notches
    decrease the volume by {steps}
    could you speak a bit softer
    you're way too loud for us
    volume lower
    bring the volume down
    dial it back
    I want it quieter
    please get quieter
    pipe down
    take it down a notch
    too noisy
    the kids are asleep, softer please
    whisper
    you're too shouty
    you're a bit much, turn down
    quieter mate
  set-volume: |
    set the volume to {level}
    volume {level}
    put the volume on {level}
    change the volume to level {level}
    turn the volume up to {level}
    turn it down to {level}
    increase the volume to {level}
    lower the volume to {level}
    I want the sound at {level}
    make the volume {level} please
    speaker level {level}
    go to {level} on the volume
    set the volume to {percent:level}
    put the sound at {percent:level}
    change the volume
    adjust the volume
    I want to change how loud you are
    can I set the sound level
    the volume needs changing
    adjust the volume to {level}
    bring the volume to {level}
    your volume should be {level}
    switch to volume level {level}
    raise the volume to {level}
    take the volume down to {level}
    I'd like the speaker volume at {level}
    keep the volume at {level}
    turn it to {percent:level}
  set-volume level=10: |
    full volume
    as loud as you can
    turn it all the way up
    set the volume to maximum
    max it out
  set-volume level=1: |
    as quiet as you can
    turn it all the way down
    set the volume to minimum
    lowest volume
  mute: |
    mute
    mute yourself
    mute the sound
    turn the sound off
    go silent
    silence the speaker
    put yourself on mute
  unmute: |
    unmute
    unmute yourself
    turn the sound back on
    you can talk again
    take yourself off mute
  more-time: |
    more time
    we need more time
    give us a bit longer
    we're not finished yet, extend it
    can we have some extra time
    a little longer please
    add some time
    extend the clock
    that's not enough time
    buy us some time
    I need longer
    keep the clock going a while longer
  end-now: |
    end it now
    skip the rest of the time
    cut it short
    finish early
    we don't need the rest of the time
  quit: |
    quit
    I want to stop
    we want to stop now
    start over
    can we start again from scratch
    quit the game
    end this game
    let's play something else
    we want a different game
    I'm sick of this game
    we give up on this game
    abandon the game
    back to the main menu
    exit the game
    let's stop playing
    we've had enough of this game
    save it and stop
    we'll finish this another day
    let's pack it in
    call the game off
    start the game over
    scrap this game and start a new one
  leave: |
    {seat} is leaving
    {seat} has to go
    {seat} is going home
    {seat} has left
    {seat} is heading off
    {seat} needs to catch a train
    {seat}'s taxi is here
    {seat} is dropping out
    {seat} doesn't want to play any more
    {seat} is off to bed
    we lost {seat}, she went home
    {seat} is calling it a night
    take {seat} out, he's leaving
    {seat} has gone for good
    {seat} quit
    {seat} is bailing
    count {seat} out
    I have to leave
    somebody is leaving
    one of us has to go home
    {seat} has got to run
    {seat} is taking off
    {seat} needs to head out
    {seat} went home
    {seat} is done for the night
    {seat} can't stay
    say goodbye to {seat}, she's going
    {seat} is tapping out
    we're one short, {seat} has gone
    {seat}'s ride is here
  join: |
    somebody is joining
    we have a new player
    someone just arrived and wants to play
    can another person join
    deal one more in
    a friend has turned up
    add a player
    we've got a latecomer
    is there room for one more
    my sister wants to play too
    make space for a newcomer
    another one is sitting down with us
    someone else wants in
    one more is joining us
    my friend wants to join
    a new person has arrived
    we've gained a player
    can we add somebody
    can my cousin play
  menu: |
    open the menu
    show me the menu
    bring up the options
  rules: |
    I have a question about the rules
    rules question
    list the rules
  ask fact=seat: |
    what seat is {seat} in
    what number is {seat}
    where is {seat} sitting
    which seat has {seat} got
    who is in {seat}
    who is {seat}
    what do I press for {seat}
  ask fact=seats: |
    who is playing
    who sits where
    what's my seat number
    what are our numbers
    read out the seats
    which number am I
    list the players
    how many of us are playing
  ask fact=about: |
    tell me about {seat}
    how is {seat} doing
    what about {seat}
    where does {seat} stand
  ask fact=round: |
    what round is it
    which round are we on
    how many rounds have we played
    what day is it in the game
  ask fact=time-left: |
    how much time is left
    how long have we got
    how long to go
    how much longer
    how are we doing for time
    are we nearly out of time
    what's on the clock
    how many minutes remain
    time check
    is time almost up
    how long is left on the timer
    when does the timer go off
    check the timer
    is the timer still running
    how many seconds do I have
    how long until the alarm
    how's the time
    what's the time looking like
    have we got long
    is there much time left
    how long before the clock runs out
    do we still have time
    how long do I have left
  timer: |
    set a timer for {length}
    start a {length} timer
    timer {length}
    count down {length}
    put {length} on the clock
    remind me in {length}
    wake me in {length}
    let me know when {length} have passed
    tell us when {length} are up
    I need a timer for {length}
    give me a shout in {length}
    time us for {length}
    alert me after {length}
    I want an alarm in {length}
    beep in {length}
    can you keep time for {length}
    I'd like a countdown of {length}
    get a timer going for {length}
    create a new timer that lasts {length}
    have the timer go off in {length}
    {length} starting now
    set a {thing:label} timer for {length}
    the {thing:label} needs {length}
    remind me to check the {thing:label} in {length}
    set a timer for {length} for my workout
    I'm boiling something, time {length}
    set a timer
    start a timer
    I need a timer
    can you time something for me
    I'd like to set up a countdown
    new timer please
    get a timer going
    make me a timer
    set a timer for the {thing:label}
    I want a timer for my cooking
    could you start timing
    set the timer
    please set a {length} timer for me
    start a countdown for {length} from now
    I want a timer set for {length}
    in {length}, sound the alarm
    notify me once {length} is over
    set up a timer to go off in {length}
    ping us in {length}
    can I get {length} on a timer
    we'll take {length}, time it
    keep an eye on the time for {length}
    set an alarm for {length} from now
    {length} on the timer
    let's do {length}
    I need to be reminded in {length}
    start the stopwatch for {length}
    I'd like you to set a timer
    I need to time something
    help me set a timer
    can I have a timer
    put a timer on
    begin a countdown
  turns: |
    give everyone {length} each
    {length} per person
    go round the table with {length} each
    each player gets {length} to speak
    let's take turns of {length}
    time everybody's turn
    start a turn timer
  timer-add: |
    add {length}
    add {length} to the timer
    give us five more minutes
    we need another {length}
    extend it by {length}
    put an extra {length} on
    give her another {length}
    give {_} {length} more
    let him have {length} longer
    throw {length} more on the clock
    can we get {length} extra
    bump the timer up by {length}
    the {thing:label} needs another {length}
    stretch it by {length}
  timer-add length=60: |
    another minute
    give her another minute
    we could use an extra minute
    just a minute more
  timer-take-off: |
    take {length} off
    knock {length} off the timer
    shorten it by {length}
    {length} less
    remove {length} from the clock
    cut the timer by {length}
  timer-change: |
    make it {length} instead
    change the timer to {length}
    I meant {length}
    no, it should be {length}
    switch the timer to {length}
  timer-cancel: |
    cancel the timer
    stop the timer
    kill the countdown
    turn the alarm off
    get rid of the timer
    we don't need the timer any more
    forget the timer
    delete the {thing:label} timer
    scrap the clock
    the timer can go
    lose the timer
  timer-restart: |
    restart the timer
    start the clock over
    reset the countdown
    run the timer again from the top
    put the timer back to the start
    do the same timer again
  timer-pause: |
    pause the timer
    stop the clock for a moment
    freeze the countdown
    hold the timer
    put the clock on hold
  timer-resume: |
    resume the timer
    start the clock again
    unpause the countdown
    let the timer run again
    get the clock moving again
  timer-left: |
    how long is left on the {thing:label}
    when is the {thing:label} ready
    is the {thing:label} done yet
    how's the {thing:label} timer doing
  timer-left which=all: |
    what timers are running
    list my timers
    do we have any timers going
  next-turn: |
    next person
    I'm done talking
    that's all from me
    pass it on
    your turn
    I've said my piece
    over to {_}
  stop-ringing: |
    stop ringing
    okay we heard you
    turn that noise off
    enough already
    thanks, got it
    make it stop
  timer-add length=300 which=rung: |
    snooze
    snooze it
    ring again in a bit
    remind me again later
  remark: |
    maybe
    perhaps
    possibly
    probably
    I don't know
    I'm not sure
    I'm not actually sure
    no idea
    can't say
    I couldn't tell you
    I can't decide
    I can't remember
    hard to say
    who knows
    it depends
    could be
    it might be
    maybe yes maybe no
    it could go either way
    yes and no
    I'm undecided
    I'm on the fence
    I'm torn
    let me think
    I'm thinking
    I'll have to think about it
    let me check
    let me look
    I'm not certain
    I haven't made up my mind
    I have no clue
    beats me
    dunno
    that may be true
    that might be wrong
    I'm unsure whether that's right
    it's possible
    either one
    both
    sort of
    kind of
    I'm not telling
    wouldn't you like to know
    no comment
    ask me later
    I don't know the answer
    I'm not sure if it's true or false
    I can't be sure
    I guess we'll see
    not sure which
    I don't have an answer
    it's unclear
    good question
    I can't confirm or deny
    I might
    my bad
    sorry about that
    oh no
    oh my god
    wow
    ha ha
    that's hilarious
    nice one
    well played
    good game
    that's so unfair
    unbelievable
    come on
    seriously
    you're kidding
    I knew it
    told you so
    hmm
    interesting
    whatever
    thank you
    hello
    good evening
    you're funny
    you're creepy
    I love this game
    this is fun
    this is taking ages
    I'm so bad at this
    I'm tired
    I'm hungry
    I hate you
    shut up {_}
    hurry up {_}
    good luck
    bless you
    cheers
    testing testing
    blah blah blah
    asdf
    pass the chips
    pass me the wine
    does anyone want a drink
    who wants more beer
    the pizza is here
    there's someone at the door
    close the window
    it's cold in here
    my phone is dying
    I'm going to the kitchen
    {_} has gone to the bathroom
    {_} is getting a drink
    {_} is late
    {_} is on the phone
    {_} is right
    {_} is wrong
    {_} is so loud
    {_} is very quiet tonight
    speak up {_}
    say that again {_}
    {_}, what did you say
    {_}, are you ready
    {_}, it's your go
    what do you think {_}
    look at {_}'s face
    {_} spilled a drink
    {_} might leave later
    {_} isn't leaving
    {_} is staying
    {_} left the door open
    I was talking to {_}
    I wasn't talking to you
    we played this last week
    did you watch the match
    I have work tomorrow
    the dog needs to go out
    the music is too loud
    that party was really loud
    the people upstairs were noisy all week
    the dog was barking so loudly this morning
    turn the music down
    turn up the heating
    turn down the lights
    turn off the television
    pause the music
    stop the dog barking
    stop kicking me
    my mum is joining a gym
    don't pause
    no need to pause
    don't stop
    don't repeat that
    no need to say it again
    I heard you
    don't undo that
    we don't need to go back
    that wasn't a mistake
    don't make it louder
    don't turn it down
    not louder
    not quieter
    the volume is fine
    leave the volume alone
    I don't want to quit
    don't end the game
    we're not done
    we aren't ready
    I'm not finished
    nearly done
    almost ready
    we'll be ready soon
    we don't need more time
    no more time
    don't set a timer
    don't cancel the timer
    leave the timer alone
    we might need a timer later
    I already set a timer on my phone
    we paused earlier
    we should have paused
    we might take a break later
    that took {length}
    I was there {length} ago
    it's a {length} drive
    I'll be {length} late
    I waited for {length}
    {_} talked for {length}
    the film lasts {length}
    maybe we should stop soon
    play some music
    play my party playlist
    skip this song
    order a pizza
    call my mother
    send a text to {_}
    book a table for two
    add milk to the shopping list
    set an alarm for seven in the morning
    remind me to call the dentist tomorrow
    put a meeting in my calendar
    cancel my gym membership
    cancel my order
    change my password
    turn on the lights
    lock the front door
    tell me a joke
    sing a song
    find me a recipe for soup
    take a photo
    transfer money to my savings
    buy me some new shoes
    fetch me a sandwich
    I need a new car
    give me directions to the station
    show me the news
    open my email
    help me with my homework
    I need help fixing my sink
    teach me to speak French
    explain quantum physics
    tell me about the Roman empire
    start the dishwasher
    update my phone
    check my bank balance
    read me a story
    I want to learn the guitar
    increase my credit limit
    make me a coffee
    look up flights to Spain
    repeat this song
    is {_} leaving
    is {_} ready
    is everyone ready
    are you done
    shall we stop
    who's got the snacks
    {_}, stop it
    wait your turn {_}
    hold my beer
    hang on to your cards
    go on {_}, tell us
    keep going {_}
    I can't hear {_}
    what are you doing {_}
    this chair is broken
    my turn to get drinks
    that's my glass
    I'll be honest with you
    you always do this
    remember last time
    no worries
    never again
    yes but what about me
    okay so listen
    right, here's the thing
    well that was stupid
    it's getting late
    I need more wine
    I need more cards
    time flies
    I've got no time for this
    {length:_} or {length:_}
    two beers for {_}
    keep the change
    I'm leaving my coat here
    I'm done with my drink
    we're ready for dessert
    I'm finished with the salsa
    I really have no idea
    I'm not positive
    it may or may not be
    that's a maybe
    maybe so
    maybe not
    I don't really know about that
    I'm unable to decide
    I don't recall
    might be
    it could be either
    I'm not sure how to answer
    I'm not too sure right now
    neither yes nor no
    I'm in two minds
    perhaps, perhaps not
    I can't tell
    I'm uncertain
    I haven't the foggiest
    your guess is as good as mine
    I'll get back to you
    there's a chance
    not sure yet
    I'm not sure either way
    that's not fair
    wait till you hear this
    I don't get it
    I didn't do anything
    again with the jokes
  unanswerable: |
    what's the weather like
    what time is it
    what's the date today
    what's the capital of France
    who won the world cup
    who is the president
    who invented the telephone
    how tall is Mount Everest
    how far away is the moon
    how many people live in China
    how long do I boil an egg
    how long does it take to drive to London
    how much does a house cost
    how do I change a tire
    how do I get a stain out
    how does a jet engine work
    how do you play chess
    what are the rules of football
    what was the score in the basketball
    what's on television tonight
    what is the stock market doing
    what does this word mean
    what's a good film
    what should I have for dinner
    where is the nearest shop
    where are my keys
    when does the store close
    when did the war end
    why is the sky blue
    is it going to rain
    are dogs color blind
    can cats eat cheese
    can I bring a dog on a plane
    what's the wifi password
    what's your name
    who made you
    are you a robot
    how are you
    are you listening to us
    what's the meaning of life
    what is twelve times nine
    which phone is best
    do you like this game
    who designed this game
    where can I buy this game
    is there an expansion
    what's the best strategy
    who is going to win
    what should I play
    is {_} lying
    is {_} cheating
    how old is {_}
    can I eat during the game
    can I use my phone
    what happens if I spill my drink
    can we play in teams
    what if a card is torn
    can we bet money on it
    what's happening in the news
    what happens when you die
  pick: |
    it's {seat}
    {seat} obviously
    {seat} I think
    oh {seat} for sure
    probably {seat}
    {seat}, no question
    let's say {seat}
    we'll go with {seat}
    it has to be {seat}
    that would be {seat}
    not {_}, {seat}
    {seat}, easily
    make it {seat}
    {seat} please
  number: |
    it's {number}
    {number} I think
    make it {number}
    let's say {number}
    we'll go with {number}
    {number:_}, no, {number}
