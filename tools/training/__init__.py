"""The recipes for the networks in assets/ai/. They need the `train` extra."""

import qianfen_desktop.ai  # noqa: F401  # before numpy, which it keeps to one thread
