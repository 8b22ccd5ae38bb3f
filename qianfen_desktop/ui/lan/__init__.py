"""LAN play in the window: finding a table, the lobby, and the table with its side panel."""
