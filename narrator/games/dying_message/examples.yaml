stand-ins: {suspect: b}
anywhere:
  mode mode=joint: |
    we'll work together
    the co-op one
    let's play as a team
    joint investigation
    cooperative please
    all of us together
    the normal way
    we don't want to compete
    the friendly version
    let's cooperate
    we want to solve it together
    team mode
  mode mode=competitive: |
    let's compete
    every detective for themselves
    competitive please
    we'll play against each other
    the one with points
    each on our own
    free for all
    we want to compete
    versus mode
    everyone for themselves
  mode mode=speedy: |
    the fast one
    let's race
    speedy death showdown
    the quick version
    race for the felt
    speed mode
    we want the quick game
    the shortest one
    let's do the showdown
  draw-lots: |
    you choose
    pick someone at random
    we don't care who
    surprise us
    anyone will do
  use-friends: |
    use our friends as suspects
    we want to name the suspects ourselves
  ask-again: |
    who killed me
    I forgot who the murderer is
    remind me who did it
    what was my letter
    which suspect did I get
    tell me the killer again
    what did I roll
    I can't remember my murderer
    show me my suspect once more
    I've blanked on the letter
    who am I supposed to be pointing to
    can I hear the murderer again
    which one was it again
    who was my killer
    I didn't see my letter
    I've forgotten who killed me
    what did the die say
  grab-felt: |
    {seat} has the felt
    {seat} grabbed it
    {seat} finished first
    {seat} got there first
    I've got the felt
  accuse: |
    we accuse {suspect}
    it was {suspect}
    we think it's {suspect}
    {suspect} did it
    our answer is {suspect}
    we're going with {suspect}
    it has to be suspect {suspect}
    we all pointed at {suspect}
    the murderer is {suspect}
    our money is on {suspect}
    lock in {suspect}
    final answer {suspect}
    we reckon {suspect}
    arrest {suspect}
    {suspect:_}, sorry, {suspect}
    not {suspect:_}, {suspect}
    we've settled on letter {suspect}
    probably {suspect}
    {suspect} is our killer
    {suspect:_}, no, {suspect}
    {suspect} for banana
    everyone picked {suspect}
    it must have been {suspect}
    {suspect} I think
    we say {suspect}
    we've gone for {suspect}
    it's definitely {suspect}
    {suspect} is guilty
    we're blaming {suspect}
    our guess is suspect {suspect}
    it's got to be {suspect}
  accuse suspect=none: |
    we have no idea
    we give up
    we couldn't agree
    we accuse nobody
    we don't have a guess
    we're stumped
    no clue
  guess: |
    {seat} says {suspect}
    {seat} accuses {suspect}
    {seat} pointed at {suspect}
    {seat} thinks it was {suspect}
    I went for {suspect}
    my guess is {suspect}
  void-scene: |
    that clue is illegal
    void this scene
    that's a forbidden hint, do it again
    the victim cheated, redo the round
  award: |
    my points go to {author}
    {giver} votes for {author}
    I liked {author}'s message best
    give them to {author}
    {author}'s was the best
  remark: |
    it's not {suspect}
    it can't be {suspect}
    {suspect} or {suspect}
    {suspect} has a hat
    {suspect} looks shifty
    last time it was {suspect}
    {_} thinks it's {suspect} but I don't
    what about {suspect}
    maybe {suspect}, maybe not
    we ruled out {suspect}
    that looks like a hat
    is that a moustache
    what is that supposed to be
    this makes no sense
    this is hard
    I can't draw
    these cards are useless
    I'm not done yet
    I'm nearly finished
    don't look yet
    no peeking
    we haven't got it yet
    we don't know who did it yet
    we're still thinking
    {_} is terrible at this
    that's a clever clue
    look at the red card
    I remember who it is
    {_}, stop laughing
    I need a round card
  ask fact=victim: |
    who is the victim
    whose turn is it
    whose message is this
    who died this round
  ask fact=next-victim: |
    who's next
    who is the next victim
    who goes after {_}
  ask fact=scores: |
    who's winning
    what's the score
    how many points do I have
    who is in the lead
    read the standings
  ask fact=about: |
    how many points does {seat} have
    what's {seat}'s score
  ask fact=suspects: |
    who are the suspects
    read out the suspects
    list the suspects again
  ask fact=round: |
    which mode are we playing
  explain topic=cards: |
    can I flip the cards
    can I turn a card over
    do I have to use all the cards
    how many cards can I use
    can I use the back of a card
    can I use just one card
    what can I use
    can I use the same card twice
    must I use every card
    am I allowed to turn cards face down
  explain topic=hints: |
    can I spell out the letter
    can I point to where the suspect is in the row
    what hints are forbidden
    what happens if I cheat
    can I make a letter out of the cards
    what isn't allowed in a message
    can I arrange the cards in the shape of a letter
    can I hint at the position
    is it cheating to show the letter
  explain topic=watching: |
    can the detectives watch
    do the others have to leave the room
    when can we look
  explain topic=deduction: |
    can the victim talk
    is the victim allowed to nod
    can we ask the victim questions
    do unused cards count as clues
    why do we take a photo
    can the victim move
    am I allowed to make noises
    what do the detectives do
    can we take a picture
    can the ghost give hints
    can the dead person speak
    may the victim help us
  explain topic=scene: |
    can cards overlap
    can I stack cards
    can I cover part of a card with my hand
    what does the victim do
    how do I make a message
    can I point at something
    what do I do when I'm finished
    can I use my hands
    do I have to scream
    can I put cards on top of each other
    can I hide part of a card
  explain topic=joint: |
    do we have to agree
    how does the joint investigation work
    what if the detectives disagree
  explain topic=competitive: |
    do we guess separately
    how does competitive work
    what if I don't guess
  explain topic=die: |
    who gets to see the die
    how is the murderer chosen
    what's the die for
    what if I forget the murderer
  explain topic=timer: |
    how long does the victim get
    is there a time limit
    what if we run out of time
    how long do the detectives get
  explain topic=judgement: |
    what's the judgement card for
    what does found peace mean
    what happens if we guess wrong
    how do we find out if we're right
    what does lost hope mean
  explain topic=scoring: |
    how does scoring work
    how do I get points
    how do you win
    does the victim score
    who wins at the end
  explain topic=awards: |
    how do the awards work
    can I give points to myself
    how do we pick the best message
  explain topic=tie: |
    what happens in a tie
    what if two of us have the same points
  explain topic=rounds: |
    how many rounds do we play
    does everyone get to be the victim
    when does the game end
  explain topic=speedy-pick: |
    can I change my murderer in speedy mode
    is there a die in the speedy game
    how do we pick the murderer in speedy
  explain topic=speedy: |
    how does speedy mode work
    what's the felt for
    what is the speedy death showdown
  explain topic=modes: |
    what's the difference
    what modes are there
    what's the difference between them
    how many people can play
    which mode should we pick
  explain topic=set-up: |
    how do we set up
    how do we lay out the cards
    how many suspects go on the table
  explain topic=suspects: |
    can we use real people as suspects
    how do friends as suspects work
  unanswerable: |
    give us a hint
    is it {suspect}
    are we close
    what does this card mean
    can I draw on the cards
    can we touch the cards
    can I fold the cards
    can we guess twice
dying-message.ask.scene:
  done: |
    I'm done
    I'm dead
    I've died
    my message is finished
    the scene is ready
    you can come back now
    call the detectives in
    they can look now
    that's the best I can do
    that'll have to do
    argh, I'm dying
    come and find my body
    I've finished my clue
    I think I'm done
    come on in
    okay, have a look
    I'm all finished here
    my masterpiece is complete
    bring in the detectives
    I've breathed my last
    that's my message
    you may turn round
? >-
  dying-message.ask.deduce
  dying-message.ask.deduce-one
  dying-message.ask.deduce-alone
  dying-message.ask.overtime
:
  done: |
    we've got it
    we know who did it
    we've cracked it
    case closed
    we have our answer
    we're ready to accuse
    we've made our choice
    we all agree
    let's point
    we've figured it out
    we want to make our guess
    mystery solved
    we think it's {suspect}
    it has to be {suspect}
    our answer is {suspect}
    I think we know who it is
    it's got to be {suspect}
    we're going with {suspect}
    we've solved it
    we've decided
    we have a suspect
    we're sure now
    we'd like to accuse someone
    we've worked out who it is
dying-message.ask.first-victim:
  pick: |
    {seat} goes first
    {seat} wants to die first
    start with {seat}
    {seat} volunteers
    let's kill {seat} first
dying-message.ask.which-die:
  yes: |
    we have the die
    got it right here
    it's in the box
  no: |
    we lost the die
    we can't find it
dying-message.ask.take-photograph:
  done: |
    we took the photo
    picture taken
    got the shot
dying-message.ask.friend:
  done: |
    just use the cards
    keep the suspect cards
