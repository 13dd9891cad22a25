"""The rules, one module to a topic. They read a state and give events: no I/O, clock or chance of their own."""
