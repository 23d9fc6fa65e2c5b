"""From a parsed utterance and its retrievals to candidate facts."""

from canonfact.reading.candidate import Candidate
from canonfact.reading.observations import read_observations
from canonfact.reading.requests import read_requests

__all__ = ["Candidate", "read_observations", "read_requests"]
