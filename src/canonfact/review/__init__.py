"""Find what a pack lacks in its traffic, and label that on a page or in a workbook. Reviews become examples."""

from canonfact.review.discovery import Discovery, discover
from canonfact.review.sheets import export_reviews, import_reviews

__all__ = ["Discovery", "discover", "export_reviews", "import_reviews"]
