language: en
intents:
  add-card:
    data:
      - sentences: ["add [(a|an|the|another|one)] {card}", "one more {card}"]
        metadata: {example: add the cherub}
  remove-card:
    data:
      - sentences: ["(remove|take out) [(a|an|the|one)] {card}"]
        metadata: {example: remove the archangel}
  use-deck:
    data:
      - sentences: ["(use|play) [the] {deck} [deck]", "(another|change the) deck"]
        metadata: {example: use the hearts deck}
  save-deck:
    data:
      - sentences: ["(save|remember) (this|the|our) deck"]
        metadata: {example: save this deck}
  call-vote:
    data:
      - sentences: ["let's vote", "(we are|we're) ready to vote", "call the vote"]
        metadata: {example: let's vote}
  pick:
    data:
      - sentences: ["[we] (sentence|choose) {seat}"]
        metadata: {example: we sentence Ana}
  keep-talking:
    data:
      - sentences: ["keep talking", "(one more|another) minute"]
        metadata: {example: one more minute}
  put-out:
    data:
      - sentences: ["put {seat} out", "put out {seat}", "{seat} has to leave"]
        metadata: {example: put Ana out}
  bring-back:
    data:
      - sentences: ["bring {seat} back", "bring back {seat}"]
        metadata: {example: bring Ana back}
  reveal:
    data:
      - sentences: ["reveal [the (role|card) of] {seat}"]
        metadata: {example: reveal Ana}
  correct-roles:
    data:
      - sentences: ["correct (a role|the roles)", "that is the wrong card"]
        metadata: {example: correct a role}
  show:
    data:
      - sentences: ["[(it is|it's|it was|it says)] (a|an|the) {card}"]
        metadata: {example: it was a reaper}
  declare:
    data:
      - sentences: ["declare [(a|the)] {ending}"]
        metadata: {example: declare a draw}
lists:
  card:
    values:
      - {in: "(reaper|reapers)", out: reaper}
      - {in: "[reaper] (hunter|hunters)", out: reaper-hunter}
      - {in: "(archangel|archangels|angel)", out: archangel}
      - {in: "(nosey|nosy) neighbor", out: nosey-neighbor}
      - {in: "agent [of chaos]", out: agent-of-chaos}
      - {in: "(jo|joe) [(schmo|show|mo)]", out: jo-schmo}
      - {in: "bitter ex", out: bitter-ex}
      - {in: "(bodyguard|body guard)", out: bodyguard}
      - {in: "cherub", out: cherub}
      - {in: "[corrupt] judge", out: corrupt-judge}
      - {in: "cursed soul", out: cursed-soul}
      - {in: "do (gooder|good er)", out: do-gooder}
      - {in: "granny", out: granny}
      - {in: "(hellion|hell yen)", out: hellion}
      - {in: "[holy] saint", out: holy-saint}
      - {in: "(matchmaker|match maker)", out: matchmaker}
      - {in: "(pickpocket|pick pocket)", out: pickpocket}
      - {in: "protege", out: protege}
      - {in: "punk", out: punk}
      - {in: "rebel [reaper]", out: rebel-reaper}
      - {in: "[sole] survivor", out: sole-survivor}
      - {in: "(tattletale|tattle tale)", out: tattletale}
      - {in: "trick or (treater|treat)", out: trick-or-treater}
      - {in: "voodoo [master]", out: voodoo-master}
  deck:
    values:
      - {in: "classic", out: classic}
      - {in: "curtains", out: curtains}
      - {in: "hearts", out: hearts}
      - {in: "thieves", out: thieves}
      - {in: "masks", out: masks}
      - {in: "bedlam", out: bedlam}
  ending:
    values:
      - {in: "neighbors [win]", out: neighbors}
      - {in: "reapers [win]", out: reapers}
      - {in: "rebel [wins]", out: rebel}
      - {in: "nobody [wins]", out: nobody}
      - {in: "draw", out: draw}
  topic:
    values:
      - {in: "(reaper|reapers)", out: reaper}
      - {in: "[reaper] (hunter|hunters)", out: reaper-hunter}
      - {in: "(archangel|archangels|angel)", out: archangel}
      - {in: "(nosey|nosy) neighbor", out: nosey-neighbor}
      - {in: "agent [of chaos]", out: agent-of-chaos}
      - {in: "(jo|joe) [(schmo|show|mo)]", out: jo-schmo}
      - {in: "bitter ex", out: bitter-ex}
      - {in: "(bodyguard|body guard)", out: bodyguard}
      - {in: "cherub", out: cherub}
      - {in: "[corrupt] judge", out: corrupt-judge}
      - {in: "cursed soul", out: cursed-soul}
      - {in: "do (gooder|good er)", out: do-gooder}
      - {in: "granny", out: granny}
      - {in: "(hellion|hell yen)", out: hellion}
      - {in: "[holy] saint", out: holy-saint}
      - {in: "(matchmaker|match maker)", out: matchmaker}
      - {in: "(pickpocket|pick pocket)", out: pickpocket}
      - {in: "protege", out: protege}
      - {in: "punk", out: punk}
      - {in: "rebel [reaper]", out: rebel-reaper}
      - {in: "[sole] survivor", out: sole-survivor}
      - {in: "(tattletale|tattle tale)", out: tattletale}
      - {in: "trick or (treater|treat)", out: trick-or-treater}
      - {in: "voodoo [master]", out: voodoo-master}
      - {in: "(tie|majority|vote|sentence|sentencing)", out: tie}
      - {in: "(night|reaping)", out: night}
      - {in: "dawn", out: dawn}
      - {in: "[town] council", out: council}
      - {in: "(action card|action cards|cheat death)", out: action-card}
      - {in: "(personality|personalities)", out: personality}
      - {in: "(winning|end|draw)", out: winning}
      - {in: "(ruling|rulings|mistake)", out: rulings}
