"""Generated signers, the sample museum, and corpora of any size. None of it is real signing."""
