"""HTTP and the visitor's page: a thin front over `bundle` and `tracking`.

It imports no corpus and no Qt. Decoders, trackers and recognisers run only in its workers.
"""
