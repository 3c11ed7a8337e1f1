#!/bin/sh
# Makes format-4.db, from the root of a checkout. Once format 4 is released, delete this script and keep the file.
# AGON names another command than ./agon to make it with.
set -eu
sample=$PWD/cli/src/test/resources/stored/format-4.db
command=${AGON:-$PWD/agon}
folder=$(mktemp -d /tmp/sample.XXXXXX)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
# shellcheck disable=SC2086 # The command may be several words.
agon() { $command "$@" >/dev/null; }

agon run --game tictactoe -a a=random -a b=random --rounds 1 --seed 1
agon bots add ada
printf 'name,number\nada,007\n' >roster.csv
agon bots import roster.csv
agon backup sample.db
cp sample.db "$sample"
