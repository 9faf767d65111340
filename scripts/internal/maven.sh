# Sourced by scripts/forage: runs Maven for one caller at a time, and never leaves it running.

lock=
maven_pid=

# Waits until no other call works in the folder $1. The lock is a link to its holder's process id.
lock_folder() {
  { mkdir -p "$1" && [ -w "$1" ]; } 2>/dev/null || fail "cannot write to $1."
  trap unlock_folder EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
  announced=
  until ln -s "$$" "$1/forage.lock" 2>/dev/null; do
    holder=$(readlink "$1/forage.lock") || {
      ln -s "$$" "$1/forage.lock" 2>/dev/null && break
      [ -L "$1/forage.lock" ] || fail "cannot make a symbolic link in $1."
      continue
    }
    if [ "$holder" != "$$" ] && kill -0 "$holder" 2>/dev/null; then
      [ -n "$announced" ] || printf 'Waiting for process %s, which holds %s\n' "$holder" "$1/forage.lock" >&2
      announced=yes
      sleep 1
    elif [ "$(readlink "$1/forage.lock")" = "$holder" ]; then
      rm -f "$1/forage.lock"
    fi
  done
  lock=$1/forage.lock
}

unlock_folder() {
  if [ -n "$maven_pid" ]; then
    kill "$maven_pid" 2>/dev/null || :
    wait "$maven_pid" 2>/dev/null || :
  fi
  [ -z "$lock" ] || rm -f "$lock"
  lock=
  trap - EXIT HUP INT TERM
}

# Runs Maven in the folder $1 with the other arguments, while a lock is held.
run_maven() {
  command -v mvn >/dev/null || fail 'there is no mvn on the PATH. Install Maven 3.8 or later.'
  maven_log=${lock%/*}/maven.log
  # In the background, since a shell handles no signal while it waits for a foreground command.
  (
    cd "$1"
    shift
    export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:-UsePerfData ${MAVEN_OPTS-}"
    exec mvn --batch-mode "$@"
  ) </dev/null >"$maven_log" 2>&1 &
  maven_pid=$!
  maven_status=0
  wait "$maven_pid" || maven_status=$?
  maven_pid=
  if [ "$maven_status" -ne 0 ]; then
    { grep '^\[ERROR\] .' "$maven_log" || tail -n 5 "$maven_log"; } | head -n 5 | cut -c 1-500 >&2
    fail "Maven failed. Its log is $maven_log"
  fi
}

# Whether the file $1 holds a class path of which every jar exists.
is_whole_class_path() (
  [ -s "$1" ] || exit 1
  set -f
  IFS=:
  for jar in $(cat "$1"); do
    [ -f "$jar" ] || exit 1
  done
)
