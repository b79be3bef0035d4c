# shellcheck shell=bash
# On Trixie, a power cut can empty the netplan files that hold the Wi-Fi's settings
# (raspberrypi/trixie-feedback#99). NetworkManager never writes to its folder in /usr/lib, and uses
# a profile there only when no other has the same UUID.

# keep_wifi FROM TO: copies the Wi-Fi profiles that netplan has generated.
keep_wifi() {
  local profile
  for profile in "$1"/netplan-*.nmconnection; do
    grep -qsx 'type=wifi' "$profile" || continue
    install -D -m 600 "$profile" "$2/narrator-${profile##*/}"
    sync "$2/narrator-${profile##*/}"
  done
}
