# Sourced by scripts/forage in the source tree: builds a part unless it is up to date.

prepare() {
  part=$1
  target=$home/launcher/$part/target
  unfinished=$home/target/$part.unfinished
  if [ "$part" = cli ]; then
    modules=launcher/cli
    program=$target/forage-launcher.jar
  else
    modules=launcher/$part,$part-udfs
    program=$target/forage-runner-$part.jar
    forage_jar=$home/$part-udfs/target/forage-$part.jar
  fi
  if [ -L "$home/target/forage.lock" ] || ! is_built; then
    lock_folder "$home/target"
    is_built || build
    unlock_folder
  fi
  class_path=$program:$(cat "$target/classpath.txt")
}

is_built() {
  [ ! -e "$unfinished" ] && [ -f "$program" ] || return 1
  is_whole_class_path "$target/classpath.txt" || return 1
  # The class path of a project that was copied still leads to the original.
  grep -qF "$home/launcher/wire/target/" "$target/classpath.txt" || return 1
  if [ "$part" = cli ]; then
    is_newer "$target/classpath.txt" core launcher/wire launcher/jobs launcher/cli
  else
    is_newer "$target/classpath.txt" launcher/wire "launcher/$part" &&
      is_newer "$forage_jar" core "$part-udfs"
  fi
}

# Whether the file $1 was built after the last change to the modules that follow it.
is_newer() (
  built=$1
  shift
  [ -f "$built" ] && cd "$home" || exit 1
  for module; do
    changed=$(find pom.xml launcher/pom.xml "$module/pom.xml" "$module/src/main" -newer "$built")
    [ -z "$changed" ] || exit 1
  done
)

build() {
  case $part in
    cli) echo 'Building the launcher. The first time, this downloads its libraries.' >&2 ;;
    *) echo "Building Forage for $part. The first time, this downloads the engine." >&2 ;;
  esac
  : >"$unfinished"
  # Maven rewrites a jar in place. It gets a copy, so that running jobs keep the file they opened.
  for jar in "$home"/core/target/*.jar "$home"/launcher/*/target/*.jar; do
    if [ -f "$jar" ]; then
      cp -p "$jar" "$jar.copy"
      mv -f "$jar.copy" "$jar"
    fi
  done
  run_maven "$home" -Dquick -Dmaven.test.skip --projects "$modules" --also-make package
  rm "$unfinished"
}
