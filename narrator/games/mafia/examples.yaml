extends: ../hidden_roles/examples.yaml
terms:
  killer: mafia
  killers: mafia
  innocent: citizen
  innocents: citizens
  doctor: doctor
  doctors: doctors
  seer: detective
  seers: detectives
  plain: citizen
anywhere:
  explain topic=doctor: |
    can the doctor save themselves
    how does protection work
    can the doctor protect the same person twice
  explain topic=detective: |
    how does investigating work
    what does the detective find out
  explain topic=godfather: |
    can the detective find the godfather
  explain topic=roleblocker: |
    what happens when I am blocked
    can the mafia be blocked
