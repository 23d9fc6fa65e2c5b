"""A small classifier over a pack's exemplars: calibrated probabilities for each label, and for none of them."""

from canonfact.head.background import BACKGROUND
from canonfact.head.calibration import can_calibrate
from canonfact.head.example import Example
from canonfact.head.fitting import fit_head
from canonfact.head.model import Head
from canonfact.head.pieces import Piece, choose_pieces

__all__ = ["BACKGROUND", "Example", "Head", "Piece", "can_calibrate", "choose_pieces", "fit_head"]
