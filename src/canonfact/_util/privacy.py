"""Turn our dependencies' telemetry off, unless the user has chosen. They read these variables as they are imported.

Child processes inherit them. Chroma's is turned off in its client's settings.
"""

import os

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
