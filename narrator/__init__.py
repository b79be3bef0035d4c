"""An offline voice that hosts tabletop game night."""

import os

__version__ = "0.2.0"

# onnxruntime reports to Microsoft unless this is set before any import of it, Piper's too.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
