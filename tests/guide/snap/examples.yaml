anywhere:
  flip: |
    give me a card
    show us the next one
  call-snap: |
    {seat} shouted first
    that one goes to {seat}
  remark: |
    {_} is too quick for me
    I nearly said it
    wait for the next one
    that was close
  explain topic=scoring: |
    what if I call it wrong
    how do you win
