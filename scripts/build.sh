# shellcheck shell=sh
prepare() {
  mkdir -p "${cache:?}" && touch "$cache/started" &&
  mvn -B -q -f "${root:?}/pom.xml" -pl app -am -Dquick -Dmaven.test.skip package &&
  cp "$root/app/target/lifeform.jar" "$cache/new.jar" && touch -r "$cache/started" "$cache/new.jar" && mv "$cache/new.jar" "$cache/lifeform.jar"
}
