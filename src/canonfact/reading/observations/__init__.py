"""The reader of statements about subjects."""
