extends: ../hidden_roles/sentences.yaml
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
