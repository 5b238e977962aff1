"""The Takes page: a grid of questions by signers, and the tools to review each take."""
