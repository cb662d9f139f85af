# shellcheck shell=sh
# The slow part of launch.sh: builds the jar and the class archive. It runs in a subshell, printing to standard error.
: "${root:?}" "${cache:?}" "${jar:?}" "${java:?}" "${options:?}" "${flags:?}"

prepare() {
  if ! mkdir -p "$cache" 2>/dev/null || [ ! -w "$cache" ]; then
    is_current "$jar" && return
    echo "life: Lifeform needs building, but $cache cannot be written."
    return 1
  fi
  lock
  is_current "$jar" || build_jar || return
  find_archive || build_archive
}

# The lock is a link to its holder's process number: made in one step, and broken if the holder has died.
lock() {
  until ln -s $$ "$cache/lock" 2>/dev/null; do
    holder=$(readlink "$cache/lock") || {
      [ -d "$cache" ] || mkdir -p "$cache" || exit
      continue
    }
    if [ "$holder" != $$ ] && kill -0 "$holder" 2>/dev/null; then
      sleep 1
    elif [ "$(readlink "$cache/lock")" = "$holder" ]; then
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
    echo "Building Lifeform, on first use or after a change..."
    touch "$cache/started"
    if ! (cd "$root" && mvn -B -q -pl app -am -Dquick -Dmaven.test.skip package) >"$cache/build.log" 2>&1; then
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

run_java() {
  # shellcheck disable=SC2086 # several words
  "$java" "$options" $flags "$@"
}

# Told to resolve the constants of ASM, whose class files are of an old version, Java 25 would leave ASM out.
dump_archive() {
  grep -v '^@cp org/objectweb/' "$archive/$1.txt" >"$archive/list.txt" &&
    run_java -Xshare:dump -XX:SharedClassListFile="$archive/list.txt" -XX:SharedArchiveFile="$archive/new.jsa" \
      -cp "$jar" && mv "$archive/new.jsa" "$archive/$1.jsa"
}

# The Vector API is loaded while Java runs, so only an archive written on exit can hold it, as a layer over another.
dump_vectors() {
  run_java -XX:SharedArchiveFile="$archive/quick.jsa" -XX:ArchiveClassesAtExit="$archive/new.jsa" \
    -jar "$jar" run --random 0.5 --seed 1 --size 4096x4096 -g 2000 && mv "$archive/new.jsa" "$archive/vectors.jsa"
}

# The rehearsal has left a macrocell file.
dump_hash() {
  run_java -XX:DumpLoadedClassList="$archive/hash.txt" -jar "$jar" run "$archive/scratch/far.mc.gz" -g 2^20 --json &&
    dump_archive hash
}

# Rehearses the usual commands, and archives the classes that they load. If that fails, Java merely starts more slowly.
# All of an archive ends up in memory, so the classic games and run get smaller ones of their own.
build_archive() {
  allow_avx512
  archive=$(mktemp -d "$cache/java-XXXXXX") && chmod a+rx "$archive" || return
  {
    mkdir "$archive/scratch" &&
      run_java -XX:DumpLoadedClassList="$archive/classes.txt" -Dlifeform.rehearsal="$archive/scratch" \
        -jar "$jar" --help >/dev/null &&
      sed '/^picocli\//,$d' "$archive/classes.txt" >"$archive/quick.txt" &&
      dump_archive classes && dump_archive quick && dump_vectors && dump_hash
  } >"$archive/log" 2>&1
  rm -rf "$archive/scratch"
  case $java in /*) ln -s "$java" "$archive/java" ;; *) ln -s "$PWD/$java" "$archive/java" ;; esac
  touch -r "$java" "$archive/date"
}
