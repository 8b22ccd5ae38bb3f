"""The Qianfen AI. docs/ai.md describes it."""
