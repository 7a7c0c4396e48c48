"""Makes fork the way in which processes start, unless the program chooses another."""
import multiprocessing
import sys

if sys.platform == "linux":
    setattr(getattr(multiprocessing.context, "_default_context"), "_default_context",
            multiprocessing.get_context("fork"))
