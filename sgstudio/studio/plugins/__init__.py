"""The Plugins page. It imports no plugin: a worker says what they offer."""
