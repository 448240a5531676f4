# shellcheck shell=bash
# run_local JAVA CLASS_PATH SERVICE_JAR up|token [ARGUMENT...] becomes the launcher's process.
# In SERVICE_JAR, {service} stands for each service's name.
run_local() {
  local java=$1 class_path=$2 jvm=(-XX:+UseSerialGC "-Dmuster.service-jar=$3" "-Dmuster.command=$0")
  shift 3
  if [ "$1" = up ]; then
    local here
    here=$(dirname "${BASH_SOURCE[0]}")
    jvm+=("@$here/gc.options" "@$here/jit.options" "-Dmuster.jvm-options=$here")
    jvm+=(--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Xms32m -Xmx512m)
  else
    jvm+=(-XX:TieredStopAtLevel=1)
  fi
  MALLOC_ARENA_MAX=2 exec "$java" "${jvm[@]}" -cp "$class_path" io.muster.local.Main "$@"
}
