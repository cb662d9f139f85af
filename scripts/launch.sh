# shellcheck shell=sh
# What the three launchers share. It runs before every command, so it starts no process but find, grep and java.
#
# target/launcher holds a copy of the jar, which no later build rewrites under a running program, and a folder for
# each Java that has run it: a link to that Java, a file with its date, and archives of classes already parsed.
cache=${root:?}/target/launcher
jar=$cache/lifeform.jar

options=@$root/scripts/java.options
flags=-XX:-UsePerfData

# The engines are tuned for G1, which Java passes over when it has one core. It refuses to be given two collectors.
# A small young generation keeps garbage from filling memory.
# A long classic game is quickest reusing a few megabytes for its garbage, though Java 17 then starts more slowly.
long_game_flags=$flags
case "$JAVA_OPTS $JDK_JAVA_OPTIONS $JAVA_TOOL_OPTIONS $_JAVA_OPTIONS" in
  *+Use*GC*) ;;
  *)
    long_game_flags="$flags -XX:+UseSerialGC -Xmn2m"
    flags="$flags -XX:+UseG1GC -XX:MaxNewSize=64m"
    ;;
esac

# In the C locale Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-$LANG}} in
  '' | C | POSIX) [ ! -d /usr/lib/locale/C.utf8 ] || export LC_ALL=C.UTF-8 ;;
esac

# On the first Skylake Xeons Java leaves AVX-512 off unless asked, though the kernels are much faster with it.
allow_avx512() {
  case "$JAVA_OPTS $JDK_JAVA_OPTIONS $JAVA_TOOL_OPTIONS $_JAVA_OPTIONS" in
    *UseAVX*) ;;
    *) ! grep -qs avx512vl /proc/cpuinfo || flags="$flags -XX:UseAVX=3" ;;
  esac
}

find_java() {
  folders=${JAVA_HOME:+$JAVA_HOME/bin}
  folders=${folders:-$PATH}:
  while [ -n "$folders" ]; do
    java=${folders%%:*}/java
    folders=${folders#*:}
    [ -f "$java" ] && [ -x "$java" ] && return
  done
  if [ -n "$JAVA_HOME" ]; then
    echo "life: JAVA_HOME is $JAVA_HOME, which holds no bin/java." >&2
  else
    echo "life: cannot find java. Install a JDK, 17 or newer, and put it on the PATH or name it in JAVA_HOME." >&2
  fi
  return 1
}

# Tells whether a jar is newer than every source. A folder's date covers a file deleted from it.
is_current() {
  [ -f "$1" ] && [ -z "$(find "$root/pom.xml" "$root/core/pom.xml" "$root/app/pom.xml" "$root/scripts" \
    "$root/core/src/main" "$root/app/src/main" -newer "$1")" ]
}

# shellcheck disable=SC3013 # every shell in use has -ef, -nt and -ot, and POSIX has since 2024
find_archive() {
  for archive in "$cache"/java-*; do
    [ "$archive/java" -ef "$java" ] && [ -f "$archive/date" ] &&
      ! [ "$archive/date" -nt "$java" ] && ! [ "$archive/date" -ot "$java" ] && return
  done
  return 1
}

# A macrocell file starts in HashLife, which seldom needs vector code.
reads_macrocell() {
  before=
  for word; do
    case $word in
      -*) ;;
      *.mc | *.mc.gz) [ "$before" = -o ] || [ "$before" = --output ] || return 0 ;;
    esac
    before=$word
  done
  return 1
}

launch() {
  find_java || exit
  if ! is_current "$jar" || ! find_archive; then
    . "$root/scripts/build.sh"
    (prepare) </dev/null >&2 || exit
    find_archive
  fi
  case $1 in
    life1 | life2) classes=$archive/quick.jsa ;;
    run)
      classes=$archive/vectors.jsa
      [ -f "$classes" ] || classes=$archive/quick.jsa
      ! reads_macrocell "$@" || classes=$archive/hash.jsa
      ;;
    *) classes=$archive/classes.jsa ;;
  esac
  case $1 in
    # A small board gains nothing from vector code, and so does without the manifest and the optimising compiler.
    life1 | life2)
      case ${5-} in ????*) flags=$long_game_flags ;; esac
      set -- -XX:TieredStopAtLevel=1 -cp "$jar" org.lifeform.cli.Main "$@"
      ;;
    *)
      allow_avx512
      set -- -jar "$jar" "$@"
      ;;
  esac
  if [ -f "$classes" ]; then
    set -- -XX:SharedArchiveFile="$classes" "$@"
  fi
  set -f
  # shellcheck disable=SC2086 # both hold several words
  exec "$java" "$options" $flags $JAVA_OPTS "$@"
}
