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

# A ladder takes two versions, the second of them broken, and a final enters the first.
echo '{game: tictactoe, schedule: ladder, submissions: open, sandbox: off, rounds: 1, agents: [random]}' >ladder.yaml
AGON_TOKEN=$($command bots add bob | grep -o 'agon_[0-9a-f]*')
admin=$($command bots add --admin teacher | grep -o 'agon_[0-9a-f]*')
export AGON_TOKEN
$command serve ladder.yaml --port 0 --bot-port 0 --format json >ready &
server=$!
while [ ! -s ready ]; do sleep 1; done
url=$(sed 's/.*"url":"\([^"]*\)".*/\1/' ready)
printf 'import agon\nagon.run(lambda state, clock: state.legal()[0])\n' >bot.py
agon submit "$url" bot.py
echo 'raise SystemExit("unfinished")' >bot.py
agon submit "$url" bot.py || true
agon run --server "$url" --token "$admin" --game tictactoe -a 'submitted:*' -b random --rounds 1 --move-time 60s
kill "$server"
wait "$server"
agon backup sample.db
cp sample.db "$sample"
