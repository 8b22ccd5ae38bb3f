"""The window, its pages and the table scene."""
