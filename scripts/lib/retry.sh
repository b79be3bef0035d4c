# shellcheck shell=bash
# Realtime tests mostly wait, but suffer when the cores are busy. So they go apart, and one that
# fails gets a second run by itself.

second_tries=""

# in_real_time [PYTEST ARGS]
in_real_time() {
  local report status=0
  pytest -q -m realtime "$@" && return
  report=$(pytest -q -m realtime --last-failed -rfEp "$@" -n 0) || status=$?
  printf '%s\n' "$report"
  second_tries+=$(sed -n 's/^PASSED /  /p' <<<"$report")$'\n'
  return $status
}

name_second_tries() {
  local names
  if names=$(grep . <<<"$second_tries"); then
    printf 'Passed only on the second try:\n%s\n' "$names" >&2
  fi
}
