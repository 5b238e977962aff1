"""A project's steps (track, evaluate, train, export), each doing what is missing before it.

The studio and the command line both call these. Heavy work goes to `jobs`.
"""
