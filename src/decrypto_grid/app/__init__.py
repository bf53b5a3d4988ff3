"""Every use case and every view, on the standard library and the core alone.

A use case is a function that takes an `App`, and gives a view: plain data, ready for JSON.
"""
