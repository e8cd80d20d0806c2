#!/usr/bin/env bash
# unpack_sid.sh PACKAGE FOLDER: unpacks a package of Debian unstable, with all that it depends on,
# and writes FOLDER/PACKAGE, which starts the program of that name on those libraries.
#
# It needs no root and changes nothing outside FOLDER and FOLDER.partial. FOLDER appears whole or
# not at all. The caller sees to it that only one of these runs at a time.
set -euo pipefail

package=$1
folder=$(realpath -m "$2")
work=$folder.partial
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
# shellcheck source=tools/run/private_apt.sh
source "$(dirname "$0")/private_apt.sh"

# Prints the places from which the system gets the main part of its own release. Where apt has
# lists, they tell Debian's mirrors from third parties that use the same names.
mirrors() {
  # shellcheck disable=SC2016 # These are apt's variables.
  local list=(apt-get indextargets --format '$(RELEASE) $(REPO_URI)' 'Component: main') found
  found=$("${list[@]}" 'Origin: Debian' 'Label: Debian')
  [[ -n $found ]] || found=$("${list[@]}" --no-release-info)
  awk 'sub(/^[a-z]+ /, "") && !seen[$0]++ { gsub(/ /, "%20"); print }' <<<"$found"
}

read_sid() {
  local mirror
  for mirror in $(mirrors); do
    printf 'deb [signed-by=%s] %s sid main\n' "$keyring" "$mirror" >"$work/sources.list"
    if private_apt update; then return; fi
  done
  fail "none of this system's Debian mirrors gave a signed index of sid"
}

# The system's C library is too old for the program, so it starts through sid's own loader.
write_launcher() {
  local loader libraries
  loader=$(cd "$work/root" && find usr/lib -maxdepth 2 -type f -name 'ld*.so.[0-9]' -print -quit)
  [[ -n $loader ]] || fail "the packages have no dynamic loader"
  libraries=\$root/${loader%/*}
  cat >"$work/root/$package" <<END
#!/bin/sh
root=\$(dirname "\$(readlink -f "\$0")")
exec "\$root/$loader" --library-path "$libraries:$libraries/pulseaudio" \\
  "\$root/usr/bin/$package" "\$@"
END
  chmod +x "$work/root/$package"
}

start_private_apt
read_sid
private_apt install -y --download-only --no-install-recommends "$package"
for archive in "$work"/cache/archives/*.deb; do dpkg-deb -x "$archive" "$work/root"; done
write_launcher
"$work/root/$package" --version || fail "sid's $package does not start on this system"
rm -rf "$folder"
mv "$work/root" "$folder"
