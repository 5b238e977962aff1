"""The project folder: catalogue, signers, consent and takes. It imports nothing heavy."""

from sgstudio.corpus.project import Project

__all__ = ["Project"]
