"""What is kept on disk, in the user's own folders."""
