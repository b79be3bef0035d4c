language: en
intents:
  minutes:
    data:
      - sentences:
          - "{minutes}"
          - "[timer] {minutes} (minute|minutes) [[and] {extra} seconds]"
        metadata: {example: three minutes}
  seconds:
    data:
      - sentences: ["[timer] {seconds} seconds"]
        metadata: {example: ninety seconds}
  hide:
    data:
      - sentences: ["hidden", "hide (it|the timer)"]
        metadata: {example: hidden}
  show:
    data:
      - sentences: ["shown", "show (it|the timer)"]
        metadata: {example: show it}
  again:
    data:
      - sentences: ["same again", "one more"]
        metadata: {example: same again}
  cancel:
    data:
      - sentences: ["cancel [[the] timer]", "stop the timer"]
        metadata: {example: cancel}
