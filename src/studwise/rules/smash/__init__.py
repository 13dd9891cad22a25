"""Breaking things into bricks (S)."""
