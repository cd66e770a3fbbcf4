"""The `dreamtable` command."""
