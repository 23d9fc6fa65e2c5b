"""The readings that a pack's own phrases give."""
