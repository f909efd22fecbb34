# shellcheck shell=bash
# What every script shares.
# shellcheck disable=SC2034  # Read by the scripts that source this file.

# For what is slow to make and does not depend on the checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/alcove

# Goes before a command that needs root.
sudo=(sudo)
((EUID != 0)) || sudo=()

fail() {
    echo "$0: $*" >&2
    exit 1
}

# "set -e" stops without a word, which looks like success when the command that failed printed nothing.
say_where_it_stops() {
    set -E
    trap 'echo "$0: stopped at ${BASH_SOURCE[0]}:$LINENO with status $?: $BASH_COMMAND" >&2' ERR
}

# usage: at_exit COMMAND...    The last one given runs first.
at_exit() {
    exit_commands="$(printf '%q ' "$@"); ${exit_commands:-}"
    trap 'eval "$exit_commands"' EXIT
}
