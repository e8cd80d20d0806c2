# shellcheck shell=bash
# An apt with its own sources and state, which needs no root. The script that sources this sets
# `work` to a scratch folder, and writes the sources to $work/sources.list.

: "${work:?}"

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# The system's way to the network, such as a proxy, stays. Its hooks, which clean and index the
# system's own folders, do not.
write_configuration() {
  cat >"$work/apt.conf" <<'END'
#clear APT::Update;
#clear APT::Install;
#clear APT::Default-Release;
#clear APT::Architectures;
#clear AptCli::Hooks;
#clear DPkg;
APT::Update::Error-Mode "any";
APT::Get::AllowUnauthenticated "false";
Acquire::AllowInsecureRepositories "false";
Acquire::Languages "none";
END
}

private_apt() {
  apt-get -qq -c "$work/apt.conf" -o "APT::Architectures::=$(dpkg --print-architecture)" \
    -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/empty" \
    -o "Dir::Etc::Preferences=$work/nothing" -o "Dir::Etc::PreferencesParts=$work/empty" \
    -o "Dir::State=$work/state" -o "Dir::State::Lists=$work/state/lists" \
    -o "Dir::State::status=$work/nothing" -o "Dir::Log=$work/state" \
    -o "Dir::Cache=$work/cache" -o "Dir::Cache::Archives=$work/cache/archives" \
    -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= "$@"
}

start_private_apt() {
  # What an interrupted run left could be out of date.
  rm -rf "$work"
  trap 'rm -rf "$work"' EXIT
  mkdir -p "$work"/{empty,root,state/lists/partial,cache/archives/partial}
  : >"$work/nothing"
  write_configuration
}
