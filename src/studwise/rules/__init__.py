"""The rules. They read a state and give events, with no I/O, clock or chance of their own."""
