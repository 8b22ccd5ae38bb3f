"""Lessons: prepared deals with tasks. docs/lessons.md describes the files."""
