extends: ../hidden_roles/examples.yaml
terms:
  killer: reaper
  killers: reapers
  innocent: neighbor
  innocents: neighbors
  doctor: archangel
  doctors: archangels
  seer: hunter
  seers: hunters
  plain: jo schmo
anywhere:
  explain topic=archangel: |
    can the archangel save themselves
    can the angel protect herself
    how does protection work
    can the archangel protect the same person twice
  explain topic=reaper-hunter: |
    how does investigating work
    what does the hunter find out
  explain topic=nosey-neighbor: |
    is peeking allowed
    what if the reapers catch someone peeking
    what if the reapers catch the nosey neighbor
    what if the reapers guess the peeker wrong
  explain topic=matchmaker: |
    what happens to the lovers
    what if a linked player dies
  explain topic=voodoo-master: |
    can I tell people my card was swapped
  explain topic=holy-saint: |
    what if the archangel protects the saint
  explain topic=archangel-limits: |
    what does the archangel's protection stop
    can the archangel stop a sentence
    what if an archangel picks themselves two nights in a row
  explain topic=nosey-killed: |
    can a caught nosey neighbor be saved
    can the nosey neighbor play a card when caught
  explain topic=ex-target: |
    how is the bitter ex's target chosen
    what if the ex's target is killed at night
  explain topic=bodyguard-limits: |
    can the bodyguard protect himself
    does the bodyguard's player die if the bodyguard is sentenced
  explain topic=cherub-change: |
    does the archangel know that the cherub found them
    what happens when the cherub finds the archangel
  explain topic=locks: |
    why did my action card fail
    does the punk's lock last after the punk dies
    can the judge use her own card
    why didn't my card work
  explain topic=curse-count: |
    when exactly does the cursed soul die
    can the cursed soul be saved
  explain topic=do-gooder-nights: |
    can the do gooder kill on any night
    is the do gooder asked every night
  explain topic=links: |
    can the matchmaker link themselves
    do the lovers win together
  explain topic=rebel-announced: |
    will we be told if there is a rebel
    do the reapers know who the rebel is
  explain topic=voodoo-swap: |
    can the voodoo master swap their own card
    what follows a swapped card
  explain topic=sentence-card: |
    does cheat death work against a vote
    can I use a card if I'm sentenced
    does cheat death work during the day
  explain topic=personality: |
    what's my personality card for
    do personalities matter
    do I have to stay in character
