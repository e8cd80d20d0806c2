#!/usr/bin/env bash
# unpack_source.sh PACKAGE FOLDER: unpacks the upstream source of a package of this system's release.
# It needs apt's lists, and no root. FOLDER appears whole or not at all.
set -euo pipefail

package=$1
folder=$(realpath -m "$2")
work=$folder.partial
# shellcheck source=tools/run/private_apt.sh
source "$(dirname "$0")/private_apt.sh"

start_private_apt
# Each line ends with "| ADDRESS RELEASE/COMPONENT ARCHITECTURE Packages".
apt-cache madison "$package" |
  awk '$NF == "Packages" { sub("/", " ", $(NF - 2)); print "deb-src", $(NF - 3), $(NF - 2) }' |
  sort -u >"$work/sources.list"
[[ -s $work/sources.list ]] || fail "apt's lists do not have $package"
private_apt update
cd "$work"
private_apt source --download-only "$package"
tar -xf ./*.orig.tar.?z -C root --strip-components 1
rm -rf "$folder"
mv root "$folder"
