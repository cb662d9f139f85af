# shellcheck shell=sh
# What the three launchers share. It runs before every command, so it starts one process, find, and no more.
cache=${root:?}/target/launcher

# Tells whether a jar is missing or older than a source. A folder's date covers deleted files.
is_stale() {
  [ ! -f "$1" ] || [ -n "$(find "$root/pom.xml" "$root/core/pom.xml" "$root/app/pom.xml" "$root/scripts" \
    "$root/core/src/main" "$root/app/src/main" -newer "$1")" ]
}

launch() {
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  if is_stale "$cache/lifeform.jar"; then
    . "$root/scripts/build.sh"
    prepare </dev/null >&2 || exit
  fi
  set -f
  # shellcheck disable=SC2086 # JAVA_OPTS holds several words
  exec "$java" -XX:MaxRAMPercentage=80 $JAVA_OPTS -jar "$cache/lifeform.jar" "$@"
}
