"""A game in progress: commands in, events out, and what each seat may see and do."""
