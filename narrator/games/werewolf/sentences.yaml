extends: ../hidden_roles/sentences.yaml
intents:  # for the sheet's examples, which name this game's roles
  add-card:
    data: [{sentences: ["add the {card}"], metadata: {example: add the witch}}]
  remove-card:
    data: [{sentences: ["remove the {card}"], metadata: {example: remove the doctor}}]
  correct-card:
    data: [{sentences: ["no that's a {card}"], metadata: {example: no that's a werewolf}}]
lists:
  card:
    values:
      - {in: "wolf|wolves", out: werewolf}
      - {in: "fortune teller", out: seer}
      - {in: "healer", out: doctor}
      - {in: "lichen|liken|lie can", out: lycan}
  deck:
    values: [moonlight]
  ending:
    values:
      - {in: "(village|villagers) [win|wins]", out: good}
      - {in: "(werewolves|wolves) [win]", out: evil}
      - {in: "tanner [wins]", out: sentenced}
  topic:
    values:
      - {in: "links|lovers", out: links}
