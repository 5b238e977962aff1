"""Track → arrays, shared by recognisers. It imports only numpy and `plugin_api`."""
