"""Moving pictures for any page: a player, two side by side, and the live camera."""
