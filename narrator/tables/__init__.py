"""How secrets travel: by the keypad, by phones, or through a host."""
