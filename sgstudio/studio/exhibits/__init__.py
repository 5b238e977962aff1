"""The Exhibits page: an overview of them all, and each one's questions, answers and details."""
