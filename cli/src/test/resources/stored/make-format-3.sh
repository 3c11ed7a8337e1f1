#!/bin/sh
# Makes format-3.db, from the root of a checkout. Once format 3 is released, delete this script and keep the file.
set -eu
root=$PWD
folder=$(mktemp -d /tmp/sample.XXXXXX)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
agon() { "$root/agon" "$@" >/dev/null; }

echo "echo '{\"type\":\"hello\",\"protocol\":1}'; read -r a; read -r b; read -r c" >bot.sh
agon run --game tictactoe -a random -a 'Quitter=exec:sh bot.sh' --rounds 1 --seed 1
echo '# A second version.' >>bot.sh
agon extend 1 --rounds 2 --accept-changes
agon run --game tictactoe -a a=random -a b=random --rounds 1030 --seed 1
agon run --game tictactoe -a a=random -a b=random --rounds 1 --seed 1
agon delete 3

# A page builds the index by player.
"$root/agon" serve --port 0 --bot-port 0 --format json >ready &
server=$!
while [ ! -s ready ]; do sleep 1; done
curl --silent --output /dev/null "$(sed 's/.*"url":"\([^"]*\)".*/\1/' ready)/data/bots?name=a"
kill "$server"
wait "$server"
agon backup sample.db
cp sample.db "$root/cli/src/test/resources/stored/format-3.db"
