"""The studio's look: theme, widgets and dialogs. It knows nothing of projects."""
