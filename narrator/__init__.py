"""An offline voice that hosts tabletop game night."""

import os

# onnxruntime, which runs Piper, reports to Microsoft unless this is set before its import.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
