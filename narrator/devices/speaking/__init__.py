"""From lines to the loudspeaker."""
