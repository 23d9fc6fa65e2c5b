"""What a search query asks about, and answers to questions from a table of facts."""
