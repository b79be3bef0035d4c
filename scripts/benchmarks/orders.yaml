# The coffee orders of Picovoice's benchmark. The slots' values are added from its orders.json.
language: en
intents:
  order:
    data:
      - sentences: ["<ask> [a|an] ([{size}];[{roast}];[{numberOfShots}]) {coffeeDrink} [with <extras>]"]
expansion_rules:
  ask: "brew|can i (get|have)|(get|give|make) me|i want|i'd like|i would like|may i have"
  extras: "{milkAmount} [and {sugarAmount}]|{sugarAmount} [and {milkAmount}]"
