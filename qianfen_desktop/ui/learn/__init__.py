"""Learning the games: the course, its lessons, the drill and the rule book."""
