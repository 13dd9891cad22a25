"""Building things from bricks, and using them (B)."""
