"""The Signers page: who signs, what they have agreed to, and how far they have come."""
