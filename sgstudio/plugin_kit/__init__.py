"""Tools for plugin authors: a package to start from, and the contract's checks.

It imports no corpus and no Qt, and only `cli` and plugins' tests import it.
"""
