"""Who or what a clause is about."""
