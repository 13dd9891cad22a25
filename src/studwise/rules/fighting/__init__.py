"""Attacks, harm and recovery (A2 to A5)."""
