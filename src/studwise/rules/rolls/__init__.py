"""Picking up dice, throwing them and comparing them (D)."""
