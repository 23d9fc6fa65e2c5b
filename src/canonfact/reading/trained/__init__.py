"""The readers of a pack that has been trained."""
