extends: ../hidden_roles/examples.yaml
terms:
  killer: werewolf
  killers: werewolves
  innocent: villager
  innocents: villagers
  doctor: doctor
  doctors: doctors
  seer: seer
  seers: seers
  plain: villager
anywhere:
  explain topic=doctor: |
    can the doctor save themselves
    how does protection work
    can the doctor protect the same person twice
  explain topic=seer: |
    how does investigating work
    what does the seer find out
  explain topic=witch: |
    can the witch heal herself
    can the witch use both potions in one night
    does anything stop the poison
  explain topic=hunter: |
    who gets a last shot
    does the hunter shoot when voted out
  explain topic=cupid: |
    what happens to the lovers
    what if a linked player dies
  explain topic=links: |
    can cupid link themselves
    do the lovers win together
