"""The welcome screen: a new project, an existing one, or the sample museum."""
