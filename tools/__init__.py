"""Programs that make files for the repository, or run trials outside CI."""
