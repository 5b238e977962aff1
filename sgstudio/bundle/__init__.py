"""One file with all that the server needs: writing it, verifying it, and answering from it.

It imports no corpus and no Qt.
"""
