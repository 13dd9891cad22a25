"""What the other skills do on the board (A6)."""
