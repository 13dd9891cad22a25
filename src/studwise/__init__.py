"""A rules engine and tabletop for role-playing games played with building bricks."""
