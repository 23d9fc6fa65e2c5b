"""The reader of what someone asks for."""
