extends: ../hidden_roles/sentences.yaml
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
