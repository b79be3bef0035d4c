language: en
intents:
  flip:
    data:
      - sentences: ["(flip|turn) [it|a card] [over]", "next card"]
        metadata: {example: next card}
  call-snap:
    data:
      - sentences: ["snap [for] {seat}", "{seat} (calls|called|said) snap"]
        metadata: {example: Ana called snap}
lists:
  topic:
    values:
      - {in: "scoring|points", out: scoring}
