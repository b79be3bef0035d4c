stand-ins: {color: red}
anywhere:
  plus-two: |
    plus two on {target}
    {by} plays a plus two on {target}
    {by} slaps a plus two on {target}
    {target} gets a plus two from {by}
    {target} got given a plus two by {by}
    give {target} two more points
    {target} goes up by two
    add two to {target}'s total
    bump {target} up two
    {target} is helping herself to a couple
    {target} takes an extra two
    two extra for {target}
    {by} boosts {target} by two
    I'm putting my plus two on {target}
    stick a plus two on {target}
    here's a plus two for {target}
    {target} gains a couple of points
    {by} gives {target} a plus two
    raise {target} by two
    {target} just played a plus two on himself
    plus two on {_}, no, {target}
    not {_}, plus two on {target}
    {target}'s score goes up two
    I'm playing a plus two
    plus two for me
    I add two to my own total
    have two points {target}
    minus two on {target}, I mean plus two
    {target} tops up by two
    I'd like to play a plus two on {target}
    {by} has played a plus two on {target}
    {by} is going to plus two {target}
    {by} drops a plus two on {target}'s pile
    {target}'s getting two more
    boost {target}
    {target} gets bumped by two
    two up for {target}
    {by} adds two to {target}
    chalk up two more for {target}
    minus two, sorry, plus two on {target}
    plus two to {target} from {by}
    {target} is giving herself two points
  minus-two: |
    minus two on {target}
    {by} plays a minus two on {target}
    {by} slams a minus two on {target}
    {target} gets a minus two from {by}
    {target} got hit by {by} with a minus two
    take two points away from {target}
    {target} goes down by two
    subtract two from {target}'s total
    knock {target} down two
    {target} loses a couple
    dock {target} two points
    two fewer for {target}
    {by} cuts {target} by two
    I'm putting my minus two on {target}
    stick a minus two on {target}
    sorry {target}, minus two
    {target} drops a couple of points
    {by} hits {target} with a minus two
    lower {target} by two
    {by} takes two off {target}
    minus two on {_}, no, {target}
    not {_}, minus two on {target}
    {target}'s score goes down two
    I'm playing a minus two
    minus two for me
    negative two for {target}
    eat a minus two {target}
    plus two on {target}, I mean minus two
    shave two off {target}
    I'd like to play a minus two on {target}
    {by} has played a minus two on {target}
    {by} is going to minus two {target}
    {by} is minus twoing {target}
    {target}'s losing two
    {target} gets knocked back by two
    two down for {target}
    {by} smacks {target} with the minus two
    deduct a couple from {target}
    plus two, sorry, minus two on {target}
    {target} takes a minus two from {by}
    {target} was hit with a minus two
    {by} docks {target} two
  invert: |
    invert
    {by} plays an invert
    I'm inverting it
    {by} flips it so that lowest wins
    now the lowest total wins
    it's inverted now
    an invert has been played
    {by} turns it upside down
    reverse the round
    here comes an invert
    {by} throws down the invert card
    low is good now
    {by} just inverted
    flip it back to highest wins
    someone inverted it
    {by} has played an invert
    I'd like to invert
    {by} is going to invert
    {by} reverses it
    smallest number wins now
    we're going low now
    {by} drops an invert
    surprise, invert
    the order is flipped
    I'm flipping the round
  swap: |
    {by} swaps with {target}
    {by} and {target} trade totals
    swap {by}'s score with {target}'s
    {by} takes {target}'s total
    {by} plays a swap on {target}
    {by} switches numbers with {target}
    exchange {by}'s total for {target}'s
    {target} gets swapped by {by}
    I'm swapping with {target}
    I'll take {target}'s score, swap
    swap card on {target}
    {by} and {target} switch places
    I play a swap
    I'm trading totals
    {by} has swapped totals with {target}
    {by} and {target} have swapped
    {by} is going to swap with {target}
    I'd like to swap with {target}
    {by} wants {target}'s number, swap
    {by} steals {target}'s score with a swap
    {by} trades with {target}
    switch {by} and {target} around
    {by} uses the swap card against {target}
  block: |
    block
    I block that
    {by} blocks
    {by} blocks it
    {by} plays a block
    blocked by {by}
    no you don't, block
    not so fast, I'm blocking
    {by} throws down a block
    that gets blocked
    {by} stops it with a block
    I counter that
    {by} shuts that down
    denied, block
    {by} blocks the block
    I'm using my block
    {by} just blocked {_}
    {by} blocks {_}'s card
    {by} cancels it
    nice try, blocked
    block right back
    {by} says no, block
    {by} uses a block on that
    {by} is going to block it
    {by} has blocked it
    {by} has played a block
    nope, blocking that
    I'd like to block that
    {by} slaps down a block
    that one's blocked
    block, sorry {_}
    {by} counters with a block
    {by} is having none of it, block
    oh no you don't, I block
    I'm stopping that
  block card=plus-two: |
    {by} blocks the plus two
    {by} blocks the plus two on {_}
    I'm blocking that plus two
    the plus two on {_} is blocked
  block card=minus-two: |
    {by} blocks the minus two
    {by} blocks the minus two on {_}
    I'm blocking that minus two
    the minus two on {_} is blocked
  block card=invert: |
    {by} blocks the invert
    I'm blocking that invert
  block card=swap: |
    {by} blocks the swap
    I'm blocking that swap
  block card=shame: |
    {by} blocks the shame on you
    I'm blocking that shame card
  shame: |
    shame on you {target}
    {by} plays shame on you on {target}
    {by} shames {target}'s {color}
    put the family disappointment on {target}'s {color}
    the disappointment moves to {target}
    cover {target}'s {color} possession
    {target} gets the shame card
    shame on the {color} that {target} owns
    I'm shaming {target}
    {target} is the family disappointment now
    {by} dumps the disappointment on {target}
    I play shame on you
    {by} has played shame on you on {target}
    {target}'s {color} gets covered
    move the disappointment onto {target}'s {color} one
    shame card for {target}
    {by} is shaming {target}
    {target}, shame on you, the {color} one
  draw: |
    {by} draws two
    I'm playing draw two
    {by} picks up two cards
    {by} plays a draw two
    I take two more cards
  steal: |
    {by} steals from {target}
    {by} nicks a card from {target}
    I'm stealing a card from {target}
    {by} discards a pair to steal from {target}
    {by} robs {target}
    I steal
  pass: |
    I pass
    {by} passes
    {by} is passing
    nothing from me
    {by} sits this one out
    skip {by}
    I'm out of this round
    {by} has nothing to play
    {by} is going to pass
    {by} has passed
    I'll pass this time
    {by} is done
    I'm not playing anything
  set-total: |
    {target} should be on {total}
    {target}'s total is really {total}
    correct {target}'s score to {total}
    make {target} {total}
    you've got {target} wrong, it's {total}
  correct-bid: |
    {target}'s bid was actually {number}
    {target} really bid {number}
    you misheard, {target} bid {number}
    change {target}'s bid to {number}
    {target} bid {number}, not {number:_}
  give-possession: |
    {target} should have a {color}
    you missed {target}'s {color} possession
  take-possession: |
    {target} doesn't own that {color}
    take the {color} away from {target}
  end-game: |
    the deck is empty
    there are no possessions left
    we've run out of prizes
  draw-lots: |
    you choose
    pick someone at random
    we don't care who
    surprise us
    anyone will do
    we can't agree, you decide
  prize: |
    the prize is {color}
    it's a {color} one
    we turned over a {color} card
    the {color} teapot
    a {color} vase
    we're playing for a {color}
    this round is for the {color} lamp
    {color} again
    next up is a {color}
    looks like {color}
    grandma's {color} armchair
    it came up {color}
    {color:_}, no, {color}
    not {color:_}, {color}
    I flipped a {color}
    {color} I think
    it's {color} I think
    this time it's {color}
    we've got the {color}
    we got a {color}
    the top card is {color}
    a lovely {color} necklace
    it's the {color} one this round
    the possession is {color}
    grandma left us something {color}
    ooh, {color}
  bid: |
    I bid {number}
    {seat} bids {number}
    I've got a {number}
    I put down a {number}
    {seat} played a {number}
    {seat} is showing {number}
    mine is a {number}
    {number} from {seat}
    {seat} went with the {number}
    I'm going in with {number}
    it's a {number} for me
    {seat} turned over a {number}
    {number:_}, sorry, {number}
    I'll go {number}
    she put down a {number}
    I had a {number}
    {seat}'s card is a {number}
    {number} I think
    {seat} has put down {number}
    {seat} goes with {number}
    I'm bidding my {number}
    a big fat {number}
    {seat} reveals a {number}
    {number} here
    put me down for {number}
    {seat} laid a {number}
  bid number=0: |
    I don't have any number cards
    {seat} has no number card
    I've got nothing to bid with
  remark: |
    {_} has a block
    I have a block
    I've got a block in my hand
    {_} is holding a block
    {_} would block
    {_} might block
    {_} could block that
    {_} will probably block
    {_} should have blocked
    {_} didn't block
    {_} can't block
    I can't block
    I don't have a block
    I wish I had a block
    I want to block
    I'm saving my block
    {_} blocked last round
    {_} blocked me earlier
    nice block
    does anyone have a block
    are you going to block
    block it {_}, go on
    {_} discards a block
    if {_} blocks I lose
    I'm not blocking
    {_} is thinking about blocking
    no block
    {_} has a plus two
    I have a plus two
    {_} is holding a minus two
    I've got a minus two in my hand
    {_} discards a plus two
    {_} threw away a minus two
    {_} threatens a minus two on {_}
    {_} might play a minus two on {_}
    {_} wants to play a plus two
    {_} could put a plus two on {_}
    don't put a plus two on {_}
    don't minus two me
    no plus two on {_}
    {_} didn't play a minus two
    I never played a minus two on {_}
    {_} played a plus two last round
    {_} got a minus two earlier
    I wish I had a plus two
    I need a plus two
    I drew a minus two
    you should play your minus two on {_}
    somebody hit {_} with a minus two, please
    who has a plus two
    plus two on {_} or {_}
    if I play a minus two on {_} I win
    I'm keeping my plus two for later
    I was going to minus two {_}
    that minus two hurt
    plus three on {_}
    minus four on {_}
    minus five for {_}
    plus ten on {_}
    thanks for the plus two
    {_} has an invert
    I have an invert
    I wish I had an invert
    {_} might invert
    nobody inverted
    don't invert it
    no invert
    I hope nobody inverts
    {_} inverted last round
    I'm saving my invert
    {_} has a swap
    {_} wants to swap with {_}
    {_} might swap with {_}
    {_} didn't swap with {_}
    don't swap with me
    I should have swapped
    {_} swapped with {_} last time
    {_} and {_} swapped seats
    do you want to swap
    {_} has a shame on you
    {_} might shame {_}
    don't shame me
    what a shame
    that's a shame {_}
    {_} is such a disappointment
    {_} stole my seat
    {_} might steal
    {_} has a draw two
    {_} won't pass
    {_} hasn't passed
    not everyone has passed
    are you passing
    I might pass
    we haven't all passed
    pass the chips {_}
    {_} is winning
    {_} has too many cards
    I have terrible cards
    I'm going to lose
    {_} always wins
    I really want that prize
    poor grandma
    your turn {_}
    I'm thinking about what to play
    {_} is bluffing
    it's not {color}
    {color} or {color}
    I need a {color}
    I hope it's {color}
    {_} wants the {color}
    I like {color}
    {_} already has a {color}
    the last one was {color}
    pass the {color} wine
    it isn't a {color} one
    I haven't turned it over yet
    not {number}
    {_} didn't bid {number}
    I should have bid {number}
    I bid {number} last round
    I might bid {number}
    {number} or {number}
    I wish I had a {number}
    I bet {_} has a {number}
    {number} and a half
    I haven't bid yet
    what did you bid {_}
    {_} has two blocks
    {_} still has a block left
    I think {_} has a block
    {_} never blocks
    {_} always blocks me
    I bet {_} blocks
    {_} wanted to block
    {_} forgot to block
    {_} nearly blocked
    I would block if I could
    you could have blocked
    {_} is hiding a swap
    I've still got an invert
    {_} picked up a minus two
    {_} showed me a plus two
    {_} is about to get a minus two if he's not careful
    {_} deserves a minus two
    maybe I'll swap with {_}
    should I play my plus two
    what if I swapped with you {_}
    I could invert
    {_} used an invert last game
    I'm tempted to swap
    {_} refuses to swap
    {_} is out of blocks
    that was a good swap
    I hate the invert card
    please don't block this
    {_} throws her plus two away
    {_} got rid of a minus two
    {_} binned an invert
    I'm discarding my swap
    {_} dropped a block on the floor
    {_} keeps his plus two
    {_} held on to the minus two
    {_} is hoarding plus twos
    {_} lost his plus two to a steal
    {_} drew a plus two
    {_} found a block
    {_} needs a minus two
    {_} is waving a swap around
    {_} is ahead by two
    {_} is two behind
    I've got two of them
    {_} and {_}
  ask fact=leader: |
    who's winning
    who is in the lead
    who has the highest total
    am I winning
    who's ahead right now
    what's the total to beat
    who would take it now
    is {_} winning
    who's on top
    who's got the most
    who is leading
    who's out in front
  ask fact=scores: |
    what's the score
    what are the totals
    read out everyone's points
    what is everybody on
    what am I on
    how many points do I have
    give us the numbers
    who has the lowest score
  ask fact=about: |
    what does {seat} have
    what's {seat}'s total
    how many points has {seat} got
    what is {seat} on
    what colors does {seat} own
    what has {seat} won
    what's {seat}'s score now
    where is {seat} at
    how many does {seat} have now
    how many possessions does {seat} have
  ask fact=bids: |
    what were the bids
    what did everyone bid
    what did {_} bid
    what did I bid
    remind us of the bids
  ask fact=whose-turn: |
    whose turn is it
    who's next
    is it my turn
    who goes now
    who starts this round
    is it {_}'s go
  ask fact=possessions: |
    who owns what
    who has which possessions
    is anyone close to winning
    who is one away from a set
    where is the family disappointment
    who has the most possessions
    what colors does everyone have
  ask fact=prize: |
    what's the prize
    what are we playing for
    what color are we bidding on
    what's up for grabs
  ask fact=last-card: |
    what was the last card
    what was just played
    what did {_} just play
    what's on top of the pile
  ask fact=direction: |
    is it inverted
    does highest or lowest win right now
    are we going high or low
    is the invert still on
  explain topic=block: |
    how does block work
    what does a block do
    can I block
    may I block
    can I block after passing
    can you block a block
    can I block out of turn
    can I block a steal
    can a draw two be blocked
    does blocking use my turn
    what can be blocked
    can I block something from earlier
    when can I play a block
    is it too late to block
    can I block my own card
    can a swap be blocked
    can {_} block that
    am I allowed to block now
    can anyone block
    is a block allowed out of turn
    how do I block
  explain topic=two: |
    what does plus two do
    how does minus two work
    can I play a plus two on myself
    can a total go below zero
    can I play minus two on someone who has passed
    can I give a plus two to another player
  explain topic=draw: |
    what does draw two do
    can I use the cards I just drew
    how does the draw two card work
  explain topic=invert: |
    what does invert do
    how does the invert card work
    can you invert an invert
    does an invert last the whole game
    what if two inverts are played
  explain topic=swap: |
    what does swap do
    how does swapping work
    does a swap move possessions
    can I swap with anyone
    do we swap cards or totals
  explain topic=shame: |
    what does shame on you do
    what is the family disappointment
    does a covered possession count
    how do I get rid of the disappointment
    can I shame my own possession
    where can the disappointment go
    can I shame the prize
    how does shame on you work
    what does the disappointment card do
    what does covered mean
  explain topic=steal: |
    how do I steal
    what does stealing cost
    can I steal from someone who passed
    can I play a card that I stole
    what do I need to steal a card
    how many cards can I steal
    what counts as a run
    can I steal a possession
    how does stealing work
    what's a steal
    can I steal with two sevens
    when am I allowed to steal
    can I take a card off someone
    how do I nick somebody's card
  explain topic=pass: |
    what happens if I pass
    can I come back in after passing
    can I still win if I passed
    is passing final
    can I play after I pass
  explain topic=tie: |
    what happens in a tie
    what if two people have the same total
    how does the tiebreaker work
    what happens to the prize if nobody wins
    what if we tie again
    what if we bid the same
    can I play action cards in a tiebreak
    how are ties broken
    what if it's a draw
  explain topic=wild: |
    what does the wild do
    is wild any color
    how does the wild card count
    can the wild be covered
  explain topic=winning: |
    how do you win
    what do I need to win the game
    what counts as a set
    how many possessions do I need
    when does the game end
    do they have to be the same color
    what if two people get a set at once
    what's the goal
    how many prizes do I need to win
    do three different colors win
  explain topic=sudden-death: |
    what is sudden death
    how does sudden death work
    who plays in sudden death
  explain topic=set-timing: |
    can I win in the middle of a round
    when does a set count
    do I win as soon as I have three
  explain topic=no-cards: |
    what if I run out of cards
    what if I have no number card
    what do I do with an empty hand
  explain topic=bid: |
    how does bidding work
    what can I bid
    what's the highest I can bid
    can I bid two cards
    do we bid at the same time
    can I change my bid
    do I have to bid
  explain topic=first: |
    who goes first
    how do we decide who starts
    who starts the next round
  explain topic=hand: |
    how many cards should I have
    when do we draw new cards
    do we refill our hands
    what happens to played cards
    how many cards do we deal
  explain topic=turn: |
    what can I do on my turn
    can I play two cards at once
    how many actions do I get
    which way do turns go
    when does the round end
    can I play a number card now
  explain topic=deck: |
    what if the deck runs out
    what happens when there are no possessions left
    do we reshuffle
    what happens when the deck is empty
  explain topic=players: |
    how many people can play
    what colors are there
    can two people play this
  explain topic=reporting: |
    what do I need to tell you
    do I have to announce every card
    how do I report a card
    do we tell you about passes
  unanswerable: |
    what cards does {_} have in her hand
    what's the next prize going to be
    what should I bid
    how did grandma die
    how many blocks are in the deck
    can I show my hand
    can I trade cards with {_}
    can I look through the discards
  undo: |
    take back the minus two
    undo the plus two
    remove the minus two from {_}
    that plus two was a mistake
    cancel that invert, I misspoke
    no, I meant {_}
    sorry, I meant {_}, not {_}
dead-grandma.ask.plays:
  done: |
    everyone passed
    we've all passed
    nobody else wants to play anything
    no more cards
    that's the end of the round
    score it
    the round is over
    that was the last pass
    we're all out
    add it up
    who won, we all passed
    nobody has anything left
    let's see who takes it
    all quiet, next round
    no takers
    we're all passing
    that's all the cards
    everybody's done
    no one else is playing
    last pass
    finish the round
    tally it up
    round's finished
    nothing more from anyone
    we've all finished playing cards
    we're all out of moves
    nobody can do anything else
    that's everyone done
dead-grandma.ask.most-spoiled:
  pick: |
    {seat} is the most spoiled
    definitely {seat}
    it has to be {seat}
    {seat} by a mile
    {seat} is a spoiled brat
    we all point at {seat}
    let {seat} start
    {seat} was grandma's favorite
  remark: |
    not {_}
    {_} isn't spoiled
    I'm not spoiled
    {_} or {_}
dead-grandma.ask.which-green:
  yes: |
    it's the wild
    this is the wild one
  no: |
    it's a plain green
    just an ordinary green
