"""Goals, triggers, and play without a GM."""
