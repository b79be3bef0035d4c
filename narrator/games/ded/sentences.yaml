extends: ../hidden_roles/sentences.yaml
lists:
  card:
    values:
      - {in: "hunter|hunters", out: reaper-hunter}
      - {in: "angel", out: archangel}
      - {in: "nosy neighbor", out: nosey-neighbor}
      - {in: "agent", out: agent-of-chaos}
      - {in: "(jo|joe) [(schmo|show|mo)]", out: jo-schmo}
      - {in: "body guard", out: bodyguard}
      - {in: "judge", out: corrupt-judge}
      - {in: "do good er", out: do-gooder}
      - {in: "hell yen", out: hellion}
      - {in: "saint", out: holy-saint}
      - {in: "match maker", out: matchmaker}
      - {in: "pick pocket", out: pickpocket}
      - {in: "protege", out: protege}
      - {in: "rebel", out: rebel-reaper}
      - {in: "survivor", out: sole-survivor}
      - {in: "tattle tale", out: tattletale}
      - {in: "trick or (treater|treat)", out: trick-or-treater}
      - {in: "voodoo", out: voodoo-master}
  deck:
    values: [curtains, hearts, thieves, masks, bedlam]
  ending:
    values:
      - {in: "neighbors [win]", out: good}
      - {in: "reapers [win]", out: evil}
      - {in: "rebel [wins]", out: rebel}
  topic:
    values:
      - {in: "archangel limits", out: archangel-limits}
      - {in: "nosey killed", out: nosey-killed}
      - {in: "ex target", out: ex-target}
      - {in: "bodyguard limits", out: bodyguard-limits}
      - {in: "cherub change", out: cherub-change}
      - locks
      - {in: "curse count", out: curse-count}
      - {in: "do gooder nights", out: do-gooder-nights}
      - links
      - {in: "rebel announced", out: rebel-announced}
      - {in: "voodoo swap", out: voodoo-swap}
      - {in: "sentence card", out: sentence-card}
      - {in: "personality|personalities", out: personality}
