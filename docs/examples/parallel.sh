#!/bin/sh
# Counts in parts with GNU parallel, and merges them. Run it again after a kill and it goes on.
# usage: parallel.sh PARTS QUESTION...     as in: parallel.sh 64 --board 19 --count 19
# Options for parallel itself, such as --sshlogin on a shared disk, go in the variable PARALLEL.
set -eu
parts=$1
shift

# shellcheck disable=SC2016 # the inner shell expands these
seq "$parts" | parallel --quote --halt now,fail=1 \
  sh -c 'part=$1; shift; exec boardwalk-cli place "$@" >"part-$part.json"' sh '{}' \
  "$@" --threads 1 --shard "{}/$parts" --checkpoint 'checkpoint-{}.json'
seq -f 'part-%.0f.json' "$parts" | xargs boardwalk-cli merge --only count
