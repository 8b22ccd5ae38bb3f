"""Past matches: their list, the replay and record files."""
