"""The Table that owns a match, its seats, and the signals that drive turns. QtCore only."""
