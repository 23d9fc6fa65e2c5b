"""What a search query asks about."""
