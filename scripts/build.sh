# shellcheck shell=sh
# Read by the launcher in a checkout, to build the jar and its class archive when they are out of date.
#
# target/launcher holds a copy of the jar, which no later build rewrites under a running program, and a folder for
# each Java that has run it: a file with that Java's date, and an archive of classes already parsed.
: "${root:?}" "${java:?}" "${options:?}" "${flags?}"
cache=$root/target/launcher
jar=$cache/lifeform.jar

# Takes the command line. The web page is slow to compile, so it is built only for a command that writes one.
ensure_built() {
  case $* in
    web | web\ * | render\ *[Hh][Tt][Mm]* | soups*\ -o* | soups*\ --output*) page=-Pweb ;;
    *) page= ;;
  esac
  is_current "$jar" && find_archives && return
  (prepare) </dev/null >&2 || return
  find_archives || archives=
}

# Tells whether a jar is newer than every source. A folder's date covers a file deleted from it.
is_current() {
  [ -f "$1" ] && [ -z "$(find "$root/pom.xml" "$root/core/pom.xml" "$root/app/pom.xml" "$root/scripts" \
    "$root/core/src/main" "$root/app/src/main" -newer "$1")" ] && { [ -z "$page" ] || has_current_page "$1"; }
}

# A jar holds the names of its files as plain text.
has_current_page() {
  grep -q org/lifeform/page/index.html "$1" && [ -z "$(find "$root/web/pom.xml" "$root/web/src/main" -newer "$1")" ]
}

# Java checks an archive itself, and ignores one that another Java of the same date has made.
# shellcheck disable=SC3013 # every shell in use has -nt and -ot, and POSIX has since 2024
find_archives() {
  for archives in "$cache"/java-*; do
    [ -f "$archives/date" ] && ! [ "$archives/date" -nt "$java" ] && ! [ "$archives/date" -ot "$java" ] && return
  done
  return 1
}

prepare() {
  if ! mkdir -p "$cache" 2>/dev/null || [ ! -w "$cache" ]; then
    is_current "$jar" && return
    echo "life: Lifeform needs building, but $cache cannot be written."
    return 1
  fi
  lock || return
  is_current "$jar" || build_jar || return
  find_archives || build_archive
}

# The lock is a file with its holder's process number, broken if the holder has died or has left it empty.
lock() {
  waited=0
  until (set -C && echo $$ >"$cache/lock") 2>/dev/null; do
    holder=$(cat "$cache/lock" 2>/dev/null)
    sleep 1
    if [ "$holder" != $$ ] && kill -0 "$holder" 2>/dev/null; then
      continue
    elif [ $((waited += 1)) -gt 3 ]; then
      echo "life: Lifeform needs building, but $cache/lock cannot be written."
      return 1
    elif [ "$(cat "$cache/lock" 2>/dev/null)" = "$holder" ]; then
      rm -f "$cache/lock"
    fi
  done
  trap 'rm -f "$cache/lock"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM HUP
}

build_jar() {
  built=$root/app/target/lifeform.jar
  if ! is_current "$built" || ! "$java" -jar "$built" --version >/dev/null 2>&1; then
    if ! command -v mvn >/dev/null; then
      echo "life: Lifeform needs building, and mvn is not on the PATH. Install Maven from maven.apache.org."
      return 1
    fi
    echo "Building Lifeform${page:+ with its web page}, on first use or after a change..."
    touch "$cache/started"
    # shellcheck disable=SC2086 # no word at all unless the page is needed
    if ! (cd "$root" && mvn -B -q -pl app -am -Dquick $page -Dmaven.test.skip package) >"$cache/build.log" 2>&1; then
      cat "$cache/build.log"
      echo "life: the build failed. It needs a JDK, 17 or newer."
      return 1
    fi
    # Dated from the start of the build, so that an edit made meanwhile counts as newer.
    touch -r "$cache/started" "$built"
  fi
  rm -rf "$cache"/java-*
  cp -p "$built" "$jar.new" && mv -f "$jar.new" "$jar"
}

# Archives the classes that one typical run loads, the Vector API among them. If that fails, Java merely starts more slowly.
build_archive() {
  archives=$(mktemp -d "$cache/java-XXXXXX") && chmod a+rx "$archives" || return
  # shellcheck disable=SC2086 # several words
  "$java" "$options" $flags -XX:ArchiveClassesAtExit="$archives/classes.jsa" -jar "$jar" \
    run acorn --rule B2/S -g 2500 --json </dev/null >"$archives/log" 2>&1
  touch -r "$java" "$archives/date"
}
