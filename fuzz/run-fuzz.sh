# Sourced by ./muster. run_fuzz JAVA MODULE [--seconds N] [TARGET...] fuzzes each target in turn.
run_fuzz() {
  local java=$1 module=$2 seconds=600 target
  shift 2
  if [ "${1:-}" = --seconds ]; then
    [[ ${2:-} =~ ^[1-9][0-9]*$ ]] || fail "--seconds takes a whole number above 0." 2
    seconds=$2
    shift 2
  fi
  [ $# != 0 ] || set -- cards signatures urls cursors
  for target; do
    case $target in
      cards | signatures | urls | cursors) ;;
      *) fail "Usage: muster fuzz [--seconds N] [cards] [signatures] [urls] [cursors]" 2 ;;
    esac
  done
  for target; do
    mkdir -p "$module/target/$target/corpus"
    (cd "$module/target/$target" && exec "$java" "${quiet_jvm[@]}" -XX:+UseSerialGC -Xmx512m \
      -XX:+EnableDynamicAgentLoading -XX:-OmitStackTraceInFastThrow \
      -cp "$module/target/muster-fuzz.jar:$(cat "$module/target/fuzz.classpath")" \
      com.code_intelligence.jazzer.Jazzer --target_class=io.muster.fuzz.Fuzzer "--target_args=$target" \
      '--instrumentation_includes=io.muster.**:com.nimbusds.**:org.erdtman.**' \
      "-max_total_time=$seconds" -timeout=60 -max_len=8192 -print_final_stats=1 \
      "-artifact_prefix=$module/findings/$target-" corpus) ||
      fail "Fuzzing $target failed. Any input that did it is in fuzz/findings."
  done
}
