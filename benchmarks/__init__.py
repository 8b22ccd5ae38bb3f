"""Measurements. docs/benchmarks.md lists them."""
