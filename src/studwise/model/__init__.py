"""The game as data: settings, state, commands, events and views. No rule is decided here."""
