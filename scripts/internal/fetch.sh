# Sourced by scripts/forage in a distribution: has Maven fetch the libraries that a part lists.
# The distribution may be read-only, so each class path is kept in the user's cache.

prepare() {
  lib=$home/lib/launcher
  libraries=$lib/$1-libraries.txt
  cache=${XDG_CACHE_HOME:-$HOME/.cache}/forage
  fetched=$cache/$1-$(cksum <"$libraries" | tr ' ' -).classpath
  if ! is_whole_class_path "$fetched"; then
    lock_folder "$cache"
    is_whole_class_path "$fetched" || fetch "$1"
    unlock_folder
  fi
  if [ "$1" = cli ]; then
    class_path=$lib/forage-launcher.jar:$lib/forage-jobs.jar:$lib/forage-core.jar
  else
    class_path=$lib/forage-runner-$1.jar
    forage_jar=$home/lib/forage-$1.jar
  fi
  class_path=$class_path:$lib/forage-wire.jar:$(cat "$fetched")
}

fetch() {
  case $1 in
    cli) echo "Fetching the launcher's libraries, once." >&2 ;;
    *) echo "Fetching $1, once." >&2 ;;
  esac
  print_pom >"$cache/pom.xml"
  run_maven "$cache" org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath \
    -Dmdep.outputFile=classpath.new -Dmdep.regenerateFile -DoutputEncoding=UTF-8
  mv -f "$cache/classpath.new" "$fetched"
  rm "$cache/pom.xml" "$maven_log"
}

# A project that depends on exactly the lines group:artifact:jar[:classifier]:version:scope.
print_pom() {
  echo '<project><modelVersion>4.0.0</modelVersion>'
  echo '<groupId>forage</groupId><artifactId>libraries</artifactId><version>0</version>'
  echo '<dependencies>'
  awk '{ n = split($1, name, ":") } n >= 5 && name[3] == "jar" {
    printf "<dependency><groupId>%s</groupId><artifactId>%s</artifactId>", name[1], name[2]
    printf "<version>%s</version><classifier>%s</classifier>", name[n - 1], (n > 5 ? name[4] : "")
    printf "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>"
    print "</exclusions></dependency>"
  }' "$libraries"
  echo '</dependencies></project>'
}
