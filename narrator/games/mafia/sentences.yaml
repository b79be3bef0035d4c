extends: ../hidden_roles/sentences.yaml
intents:  # for the sheet's examples, which name this game's roles
  add-card:
    data: [{sentences: ["add the {card}"], metadata: {example: add the godfather}}]
  remove-card:
    data: [{sentences: ["remove the {card}"], metadata: {example: remove the doctor}}]
  correct-card:
    data: [{sentences: ["no that's a {card}"], metadata: {example: no that's a citizen}}]
lists:
  card:
    values:
      - {in: "mobster|mobsters|gangster|gangsters", out: mafia}
      - {in: "cop", out: detective}
      - {in: "civilian|civilians", out: citizen}
      - {in: "god father", out: godfather}
      - {in: "[role] blocker", out: roleblocker}
  deck:
    values: [downtown]
  ending:
    values:
      - {in: "(town|citizens) [win|wins]", out: good}
      - {in: "mafia [win|wins]", out: evil}
      - {in: "jester [wins]", out: sentenced}
