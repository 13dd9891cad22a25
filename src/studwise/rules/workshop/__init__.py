"""The GM's workshop. Its strokes write nothing in the log, and can be made in mid-play."""
