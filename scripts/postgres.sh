#!/usr/bin/env bash
# Runs a command with REMIT_TEST_POSTGRES set to a new PostgreSQL server, which it then deletes.
# The server listens on a socket in its own folder, and on no port.
set -euo pipefail

PATH=$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
initdb=$(command -v initdb) || { echo "scripts/postgres.sh needs PostgreSQL's server programs on the PATH" >&2; exit 1; }
bin=$(dirname "$initdb")

dir=$(mktemp -d /tmp/remit-postgres.XXXXXX)
as=()
if [[ $(id -u) == 0 ]]; then # PostgreSQL refuses to run as root
  chown nobody "$dir"
  as=(runuser -u nobody --)
fi
server() { (cd "$dir" && "${as[@]}" "$bin/$1" --pgdata "$dir/data" "${@:2}" >/dev/null); }
trap 'server pg_ctl stop --mode immediate || true; rm -rf "$dir"' EXIT

server initdb --username remit --auth trust --encoding UTF8 --no-locale --no-sync
server pg_ctl start --wait --log "$dir/log" --options "-k $dir -c listen_addresses= -c fsync=off -c max_connections=400"
REMIT_TEST_POSTGRES="postgres://remit@/postgres?host=$dir" "$@"
