# Every hidden-role game's own file extends this one, and gives its words for each <term>.
stand-ins: {card: wizard}
anywhere:
  add-card: |
    add the {card}
    put a {card} in
    let's have a {card}
    we want another {card}
    throw in the {card}
    can we play with the {card}
    we'd also like a {card}
    let's try the {card} this time
    include the {card}
    what about adding the {card}
    one more {card} please
    it needs a {card}
    chuck a {card} in there
    spice it up with the {card}
    I want the {card} in the game
    let's have two {card}
    we could do with a second {card}
    bring in the {card}
    swap a <plain> for the {card}
    two more {card}
    can we get a {card} too
    pop the {card} in
    we'd like the {card} as well
    make one of them a {card}
  remove-card: |
    remove the {card}
    take the {card} out
    get rid of the {card}
    we don't want the {card}
    let's play without the {card}
    lose the {card}
    no {card} this time
    can we not have the {card}
    ditch the {card}
    leave out the {card}
    one less {card}
    too many {card}
    we can do without a {card}
    I'm sick of the {card}, drop it
    bin the {card}
    the {card} can go
    drop the {card} from the deck
    I don't like the {card}, take it out
    let's skip the {card}
    we don't need a {card}
  use-deck: |
    use another deck
    let's try a different deck
    change the deck
    give us some other roles
  save-deck: |
    save this deck
    remember these roles for next time
  call-vote: |
    let's vote
    we're ready to vote
    time to vote
    can we vote now
    call the vote
    let's put it to a vote
    enough talking
    we've heard enough
    we've made up our minds
    we know who it is
    end the discussion
    let's get to the voting
    wrap it up
    hands up time
    I think we're all ready to vote
    we've reached a verdict
    skip to the vote
    let's just get it over with and vote
    we're done arguing
    let's decide now
    I move that we vote
    we all vote for {seat}
    let's vote {seat} out
    we want to hang {seat}
    the town sentences {seat}
    we don't need the rest of the time
    let's go to the vote
    shall we just vote
    voting time
    okay, hands up
    we've talked it through
    we're agreed, let's vote
    can we get on with the vote
    stop the clock, we're voting
    everyone's decided
    let's do the vote now
    that's enough debate
    we have a suspect, let's vote
    bring on the vote
  keep-talking: |
    we want to keep talking
    let us debate some more
    we need to discuss it further
  put-out: |
    put {seat} out
    take {seat} out of the game
    {seat} is out by an action card
    {seat} showed her card, so she's out
    kick {seat} out for cheating
    {seat} is disqualified
  bring-back: |
    bring {seat} back
    {seat} shouldn't be dead
    revive {seat}
    {seat} is back in the game
    put {seat} back in
  reveal: |
    reveal {seat}'s role
    {seat} has to show his card
    turn over {seat}'s card
  correct-roles: |
    that's the wrong role
    you've got the roles wrong
    we need to correct a card
  correct-card: |
    you got that wrong, the card says {card}
    hang on, it's actually a {card}
    wrong card, that one is the {card}
  volunteer: |
    let me work the keypad
    I'd like to be the helper
    give me the keypad, I'm out anyway
  show: |
    it was the {card}
    she was a {card}
    his card says {card}
    turns out he's the {card}
  declare: |
    declare the game over
    call it a draw
  remark: |
    {_} is the {card:_}
    I think {_} is a {card:_}
    I'm the {card:_}
    I'm not the {card:_}
    I was the {card:_} last time
    I love the {card:_}
    the {card:_} is overpowered
    we already have a {card:_}
    don't add the {card:_}
    don't remove the {card:_}
    maybe the {card:_} next game
    I hope I get the {card:_}
    the {card:_} always dies first
    {_} is a <killer>
    I'm not a <killer>
    I'm just a <plain>
    I'm innocent
    I swear it wasn't me
    it has to be one of you two
    {_} is lying
    {_} is acting suspicious
    {_} looks guilty
    I trust {_}
    I believe {_}
    I agree with {_}
    {_} is telling the truth
    {_} is innocent
    {_} has a point
    I heard {_} move
    {_} has been very quiet
    why would I kill {_}
    {_}, defend yourself
    {_} accused me
    {_} voted for {_} last time
    {_} didn't vote
    {_} wants to vote
    {_} hasn't voted yet
    I might vote for {_}
    don't vote for me
    don't vote for {_}
    we won't vote for {_}
    not {_}
    anyone but {_}
    it isn't {_}
    {_} or {_}
    {_} and {_}
    {_} is not guilty
    let's not vote yet
    we can't vote yet
    we're not ready to vote
    we'll vote later
    nobody wants to vote
    before we vote I have something to say
    who are you voting for
    we shouldn't have killed {_}
    poor {_} died last night
    don't put {_} out
    I vote for pizza
    {_} has an action card
    I have a bad feeling about this
    put your hands up
    we're still counting
    {_} says it's {_}
    {_} saved {_}
    keep the {card:_}
    spare {_}
    let {_} off
    save {_}
    {_} is safe
    {_} can't be the <killer>
    I'm sure it's not {_}
    {_} is too obvious
    I suspect {_}
    I've got my eye on {_}
    {_} would never do that
    {_} voted for me
    {_} is voting for {_}
    {_}, who do you think it is
    {_} makes a good point
    I'm with {_}
    {_} says she's the <seer>
    I checked {_} last night
    {_} was killed last game
    I was asleep the whole time
    you can't prove anything
    that's exactly what a <killer> would say
    we need to think about this
    we should vote carefully
    I'm not voting yet
    if we vote wrong we lose
    I don't want to die
  ask fact=living: |
    who is still alive
    who's left
    who is still in the game
    how many of us are left
    who hasn't died
    list the survivors
    who can still vote
    how many players are alive
    who's still standing
    remind me who's still in
    which of us are left
    who has survived
    who's still playing
    name the living
  ask fact=fallen: |
    who died
    who died last night
    who is dead
    who's out
    who have we lost
    who did the <killers> kill
    who did we vote out
    how many have died
    what happened last night
    who was the victim
    who has been eliminated so far
    which player got killed
    remind us who is dead
    who's gone
    who got killed
    who was murdered
    who went out last round
    who got sentenced yesterday
  ask fact=about: |
    what was {seat}
    what role did {seat} have
    is {seat} still alive
    is {seat} dead
    what card did {seat} show
    was {seat} a <killer>
    remind me what {seat} turned out to be
    is {seat} out
    what is {seat}'s card
    tell me {seat}'s card
    what was {seat}'s role again
    {seat} was what
    is {seat} still in the game
    what happened to {seat}
  ask fact=majority: |
    how many votes do we need
    what's a majority
    how many hands does it take
    how many have to agree to sentence someone
    is {number:_} votes enough
    how many votes to kill someone
    what's the majority now
    how many people have to vote for someone
    how many do we need for a sentence
  ask fact=roles-left: |
    how many <killers> are left
    what roles are in the game
    which cards are still in play
    is the {card:_} still alive
    do we still have a {card:_}
    is there a {card:_} in this game
    how many {card:_} are there
    what's in the deck
    have we caught any <killers> yet
    read the roles again
    how many bad guys remain
    which roles are we using
    read the deck again
    what roles are left
    are there any <killers> left
    who's in the deck
    what characters are we playing with
  explain: |
    what does the {card:topic} do
    how does the {card:topic} work
    what is the {card:topic}
    explain the {card:topic}
    tell me about the {card:topic}
    what's the {card:topic}'s power
    remind me what the {card:topic} does
    who's the {card:topic} again
    is the {card:topic} good or bad
    which side is the {card:topic} on
    how does the {card:topic} win
    what's the point of the {card:topic}
    when does the {card:topic} wake up
    can the {card:topic} kill anyone
    what happens if the {card:topic} dies
    what's special about the {card:topic}
    I don't understand the {card:topic}
    what can the {card:topic} do at night
    what happens when the {card:topic} picks someone
    can the {card:topic} choose the same person twice
    can the {card:topic} win
    does the {card:topic} wake up at night
    what does it mean to be the {card:topic}
    how do I play the {card:topic}
    what's a {card:topic}
    what team is the {card:topic} on
    go over the {card:topic} for us
    what was the {card:topic} again
  explain topic=victims: |
    can the <killers> kill each other
    do the <killers> have to kill someone
    can a <killer> choose themselves
  explain topic=tie: |
    what happens if there's a tie
    what if there's no majority
    how does voting work
    do we have to sentence someone
    can I abstain
    does it have to be unanimous
    are we allowed to vote for nobody
    can I vote for myself
    what if we can't agree
    can we skip the vote
    is it a simple majority
    what if the vote is split
    do the <killers> get a vote
    who gets to vote
  explain topic=order: |
    what order do the roles wake in
    who wakes up first
  explain topic=together: |
    do the <killers> know each other
    what if the <killers> disagree
    do two <seers> wake together
    do two <seers> each get a pick
    do both <doctors> protect someone
  explain topic=night: |
    what happens at night
    do I have to close my eyes
    can I choose nobody at night
    how does the night work
    can we talk during the night
    can the <doctor> choose nobody
    do I have to use my power
  explain topic=dawn: |
    what happens at dawn
    what happens in the morning
  explain topic=dawn-order: |
    can two people die in the same night
    does my choice count if I die that night
    if the <seer> dies does the check still count
  explain topic=protection: |
    will you tell us who was protected
    do we find out who the <doctor> saved
    does the <doctor> know if it worked
  explain topic=out: |
    can dead people talk
    can I vote when I'm dead
    what do I do once I'm out
    can the dead keep their eyes open
    do I still win if I'm dead
    can ghosts give hints
    do people who are out get to speak
    can {_} still talk now he's dead
    do I have to reveal my card when I die
    do I show my card when I'm out
    can I watch once I'm out
    can eliminated players vote
    are the dead allowed to help
  explain topic=killed: |
    what's the difference between killed and sentenced
  explain topic=council-length: |
    how long does a council last
    what happens when the time runs out
    can we change the discussion time
  explain topic=council: |
    can I show my card
    am I allowed to lie
    can I say what my role is
    may I claim to be the <seer>
    what do we do in the council
    is bluffing allowed
    can I say that I'm the <doctor>
    are we allowed to show cards
    can <killers> lie
    can I reveal my role to the others
    can I pretend to be another role
  explain topic=action-card: |
    what are action cards for
    when can I play my action card
    what does cheat death do
    which cards can save me
    can I play a card
  explain topic=parity: |
    do the <killers> win when the numbers are equal
    what if one <killer> and one <innocent> are left
    who wins if everybody dies
  explain topic=winning: |
    how do we win
    how do the <killers> win
    how do the <innocents> win
    when does the game end
    what if nobody dies for ages
    what's the goal
    can the game end in a draw
    how do you win this
    what do we need to do to win
  explain topic=sides: |
    who is on which team
    who are the <innocents>
    what are the sides
    what does a <innocent> do
    what's a <innocent>
  explain topic=deck: |
    how many people can play
    how many <killers> should we use
    what's the minimum number of players
  explain topic=set-up: |
    how do we set up
    what cards does everyone get
    how do we deal
  explain topic=rulings: |
    how do I make a ruling
    what if I keyed the wrong role
    what about other action cards
    what if someone has to leave
    how do we play other action cards
  explain topic=own-role: |
    I forgot my role
    what's my role
    what am I again
    can I see my card again
    I can't remember which role I have
    remind me who I am
  unanswerable: |
    who is the <killer>
    who are the <killers>
    is {_} the <killer>
    who should we vote for
    give us a hint
    who did the <seer> check
    who is going to die tonight
    can we whisper
    can I take notes
    can I change seats
  ask fact=pack: |
    which card is which role
    what does the ace stand for
    remind us what the playing cards mean
    I have a king, what does that make me
    which playing cards should I take out of the pack
    was the queen the <doctor> or the <seer>
  ask fact=roles-known: |
    what other roles could we add
    which roles can we choose from
    what else can go in the deck
    what special roles do you offer
    what are our options for extra characters
  ask fact=round: |
    which day is this
    what night is it
GAME.deck.ask:
  done: |
    keep it
    keep this deck
    that's fine
    looks good
    sounds good
    that'll do
    we'll stick with that
    leave it as it is
    no changes
    no we're good
    nope, that's it
    nothing else
    we're happy with those
    those roles are fine
    go with that
    fine by me
    perfect
    the usual is fine
    yes that works
    let's play with these
    no need to change anything
  remark: |
    don't keep it
    I'm not sure about this deck
    that's a lot of roles
GAME.deal.ask:
  yes: |
    you deal
    you do it
    deal them for us
    deal the roles yourself
    go ahead and deal
    we don't have the cards
  no: |
    we'll deal
    we'll use the real cards
    we have our own cards
    we've already dealt
    let us do it ourselves
GAME.dusk.ask GAME.deal.personalities:
  done: |
    start the night
    bring on the night
    we're ready to sleep
    eyes are closed
    lights out
    everyone has read their card
    we've all introduced ourselves
    let's go to sleep
    send us to bed
    everyone knows their role
    we've all seen our cards
    night night
    let the night begin
    yes, we're all set
    we've looked at our cards
  pause: |
    not yet
    we're not ready
    no, wait
    give us a minute
    someone's still in the kitchen
    {_} isn't back yet
    I'm still reading my card
    almost, hang on
    we're still dealing
GAME.correct.sure:
  yes: |
    that's what the card says
    you've got it right
  no: |
    that's not their card
    you've got the wrong card
GAME.dusk.draw:
  yes: |
    call it a draw
    a draw is fine
  no: |
    we'll play on
    keep playing
GAME.dawn.card GAME.vote.card GAME.card.spent GAME.host.shows.dawn GAME.host.shows.vote:
  yes: |
    I play my card
    I'm playing cheat death
    I have cheat death
    I'll use my action card
    yes I've got one
    I'm using it
    I cheat death
    he's playing his card
    she has one and she's using it
    I'd like to save myself
    not today, death, I have a card
    here's my card
    you can't kill me, I've got cheat death
    I sure do
    as it happens I do
    boom, cheat death
    I'm saving myself with this
    I've got a card that saves me
    yes, and I'm playing it
    I want to use my card
    I'd like to cheat death
    I'm not dying today, cheat death
    lucky me, I have one
    playing it now
    I'm going to use it
    yep, right here
    I've got just the thing
    watch this, cheat death
    I've been saving this card for now
    yes, I'm playing mine
  no: |
    I don't have one
    I've got nothing
    no card
    I'm dead
    I'm a goner
    I already used it
    I used mine earlier
    I'm not playing one
    I'm not actually playing anything
    my card is useless
    my card doesn't help
    I'll save it for later
    I'm keeping my card
    he has nothing
    she isn't playing one
    I accept my fate
    just let me die
    you got me
    I wish I had one
    I wish
    no such luck
    nothing that saves me
    I'm out
    I can't
    I'm all out of cards
    I don't have cheat death
    I'm toast
    goodbye cruel world
    I haven't got anything
    nothing to play
    I've got nothing useful
    I guess I'm dead
    that's me done for
    mine's a dud
    I spent it already
    I won't be playing one
    I don't want to use it
    not a thing
    empty handed
    I'll take the death
    I'm not going to play it
    no luck, I die
    I'm out of luck
    I used it last round
    my hand is empty
    I got nothing
    I had one but I played it
    I'd like to but I can't
    all used up
  remark: |
    do I
    do I have one
    let me look at my card
    is this one any good
    I might have one
    maybe I'll play it
    should I play it
    where's my card
    {_}, do you have a card
    play it {_}
    I'm not sure what my card does
    I don't know if I should
    why me
    who killed me
    I can't find my card
    I'm deciding
    I can't believe it
    sorry {_}
    {_} has one
    {_} has a card
    {_} used hers
    wait, what card
    I want to live
    it's not my turn
    it's fine
    not yet
    give me a chance to look
GAME.vote.ask GAME.vote.last:
  pick: |
    we sentence {seat}
    it's {seat}
    we vote for {seat}
    {seat} is voted out
    {seat} got the most votes
    kill {seat}
    hang {seat}
    off with {seat}'s head
    sorry {seat}, it's you
    bye bye {seat}
    {seat} by five votes to two
    everyone pointed at {seat}
    the town has chosen {seat}
    we're sending {seat} to the gallows
    {seat} has to go
    {seat} is getting the chop
    the majority says {seat}
    it's unanimous, {seat}
    we're going with {seat}
    most of us want {seat} out
    not {_}, {seat}
    {_}, no wait, {seat}
    {seat} gets it
    {seat} is toast
    {number:_} hands for {seat}
    looks like it's {seat}
    we've agreed on {seat}
    throw {seat} out
    it came down to {seat}
    {seat}'s the one
    {_}, I mean {seat}
    {seat} I think
    {seat} lost the vote
    most hands went up for {seat}
    we've picked {seat}
    the vote is against {seat}
    {seat} is our choice
    we condemn {seat}
    {seat}, by a landslide
    so long {seat}
    {seat} is the unlucky one
    we're getting rid of {seat}
    four of us voted for {seat}
    {seat}, you're out
    everybody thinks it's {seat}, so that's the vote
    {seat} walks the plank
  pick seat=0: |
    nobody
    it's a tie
    we can't decide
    we couldn't agree
    no majority
    we're split down the middle
    it's three to three
    we want to skip
    we're not sentencing anyone
    let everyone live
    not enough votes
    we abstain
    no one today
    we're deadlocked
    nobody got enough hands
    we'll spare them all
    it's tied between {_} and {_}
    we don't want to sentence anyone
    there wasn't a majority
    it's a draw
    the vote is tied
    no one gets voted out
    we're skipping this one
    we pass
    nobody dies today
    hung jury
    we can't make up our minds
    even split
GAME.shot.ask:
  shoot: |
    I shoot {seat}
    I'm taking {seat} down with me
    {seat} is coming with me
    sorry {seat}, it's you
    my last shot goes to {seat}
    it has to be {seat}
    I'll go for {seat}
    bang, {seat} is dead
  shoot seat=0: |
    I won't shoot anyone
    I hold my fire
    I'm not taking anybody with me
  remark: |
    don't shoot {_}
    please don't pick me
    you should shoot {_}
    I can't decide between {_} and {_}
GAME.host.others GAME.host.curfew GAME.host.winner:
  pick: |
    they chose {seat}
    it was {seat}
    {seat} was the one
    they went for {seat}
    {seat} as well
  pick seat=0: |
    nobody
    they chose no one
    nobody else
    no, that's all
    that's everyone
GAME.host.saved:
  yes: |
    she was protected
    he was saved
    the <doctor> got there
  no: |
    he wasn't protected
    nobody saved her
GAME.council.debate:
  rulings: |
    I'm playing an action card
    {_} wants to use an action card
    we need a ruling
  remark: |
    I accuse {_}
    I'm voting for {_}
    my vote goes to {_}
    I pick {_}
    I'm done talking about it
