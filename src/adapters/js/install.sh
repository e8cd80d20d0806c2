#!/bin/sh
# install.sh FOLDER: installs the npm packages that the folder's lock file pins, without running
# their scripts. install.sh --check FOLDER only says, by its status, whether that is done already.
set -eu

stamp=node_modules/.installed-lock.json

if [ "$1" = --check ]; then
  exec cmp -s "$2/package-lock.json" "$2/$stamp"
fi

# npm's own --prefix would also move its global configuration, and so its registry.
cd "$1"
npm ci --ignore-scripts --no-audit --no-fund 2>&1
cp package-lock.json "$stamp"
