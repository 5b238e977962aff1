"""The Train page: one button, and tabs that say what its results mean and what to do next."""
