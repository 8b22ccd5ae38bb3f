"""The table that every game is played at."""
