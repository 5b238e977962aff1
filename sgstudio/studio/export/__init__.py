"""The Export page: the bundle, the museum's server, and what visitors have asked."""
