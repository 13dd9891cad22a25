"""Figures that play themselves, and the simulator that pits them against each other."""

from studwise.bots.chance import at_random
from studwise.bots.playing import Bot, next_command
from studwise.bots.report import Report
from studwise.bots.simulator import simulate
from studwise.bots.tactics import choose

__all__ = ["Bot", "Report", "at_random", "choose", "next_command", "simulate"]
