"""Painting cards."""
