"""The Project page: its settings, its backups and copies, and the bin."""
