# shellcheck shell=bash
# run_cli JAVA JAR CACHE [ARGUMENT...] becomes the command line's process.
#
# The JVM's ahead-of-time cache makes commands start several times sooner. It is made once for each
# jar and JDK. Without it, or with one that does not fit, commands work all the same.
run_cli() {
  local java=$1 jar=$2 cache=$3
  shift 3
  local jvm=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable)
  if ! [ "$cache" -nt "$jar" ] || ! [ "$cache" -nt "$java" ]; then
    # The empty file stops other commands, and later ones after a failure, from trying as well.
    if mkdir -p "$(dirname "$cache")" && rm -f "$cache" && : >"$cache"; then
      [ ! -t 3 ] || echo "Preparing the command line to start quickly. This happens once." >&3
      "$java" "${jvm[@]}" "-XX:AOTCacheOutput=$cache.$$" -cp "$jar" io.muster.cli.rehearsal.Rehearsal &&
        mv -f "$cache.$$" "$cache" || rm -f "$cache.$$" "$cache.$$.config"
    fi 3>&2 </dev/null >/dev/null 2>&1
  fi
  [ ! -s "$cache" ] || jvm+=("-XX:AOTCache=$cache")
  exec "$java" "${jvm[@]}" -jar "$jar" "$@"
}
