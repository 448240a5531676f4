# shellcheck shell=bash
# ./muster dist and ./muster images. Sourced by that script, whose variables and functions it uses.

maven_step() {
  local log=$root/target/release.log
  mkdir -p "$root/target"
  (cd "$root" && mvn -B -ntp "$@") >"$log" 2>&1 && return
  grep -m 10 '^\[ERROR\]' "$log" >&2 || true
  fail "Maven failed. Its output is in $log."
}

# The services have most of their libraries in common, and tar stores a linked file once.
link_equal_jars() {
  local sum size file previous_id='' previous=''
  (cd "$1" && find . -name '*.jar' -exec cksum {} +) | sort | while read -r sum size file; do
    if [ "$sum $size" = "$previous_id" ] && cmp -s "$1/$previous" "$1/$file"; then
      ln -f "$1/$previous" "$1/$file"
    fi
    previous_id="$sum $size" previous=$file
  done
}

make_archive() {
  [ $# = 0 ] || fail "dist takes no arguments. It builds the release archive and prints its path." 2
  need_maven
  build deploy/local "${services[@]}" cli
  local name top service jar out=$root/target/dist
  name=muster-$(sed -n 's|^  <version>\(.*\)</version>|\1|p' "$root/pom.xml")
  top=$out/$name
  echo "Packing $name." >&2
  rm -rf "$out"
  mkdir -p "$top"/{bin,deploy,lib/local}

  cp "$root/deploy/release/muster" "$top/bin/"
  cp "$root"/deploy/local/{find-jdk.sh,run-local.sh,*.options} "$root/cli/run-cli.sh" "$(product_of cli)" "$top/lib/"
  for service in "${services[@]}"; do
    cp -R "$root/$service/target/quarkus-app" "$top/lib/${service%-service}"
  done
  # Not target/lib, which keeps the jars of earlier builds.
  { product_of deploy/local && tr : '\n' <"$root/deploy/local/target/runtime.classpath" && echo; } |
    while read -r jar; do cp "$jar" "$top/lib/local/"; done
  cp -R "$root"/{LICENSE,*.md,docs} "$top/"
  cp -R "$root"/deploy/{helm,compose,routes.json} "$top/deploy/"
  rm -f "$top/deploy/compose/.env"

  local platforms=-Plinux-amd64,linux-arm64v8,darwin-amd64,darwin-arm64v8
  maven_step "$platforms" -pl libs/embedded dependency:copy-dependencies \
    -DincludeGroupIds=io.zonky.test.postgres "-DoutputDirectory=$top/lib/local"
  maven_step "$platforms" cyclonedx:makeAggregateBom "-DoutputDirectory=$top"

  link_equal_jars "$top/lib"
  chmod -R go=rX "$top"
  # The variable keeps macOS from adding its ._ files.
  COPYFILE_DISABLE=1 tar -czf "$top.tar.gz" -C "$out" "$name"
  rm -rf "$top"
  echo "$top.tar.gz"
}

make_images() {
  local usage="Usage: ./muster images docker | tar | push PREFIX  [SERVICE...] [-DPROPERTY=VALUE...]"
  local goal prefix='' chosen=() options=() argument service tag
  case ${1:-} in
    docker) goal=dockerBuild ;;
    tar) goal=buildTar ;;
    push)
      case ${2:--} in -*) fail "$usage" 2 ;; esac
      goal=build prefix=${2%/}/ && shift
      ;;
    *) fail "$usage" 2 ;;
  esac
  shift
  tag=$(sed -n 's/^appVersion: //p' "$root/deploy/helm/muster/Chart.yaml")
  for argument; do
    case $argument in
      -Dimage.tag=*) tag=${argument#*=} ;;
      -*) options+=("$argument") ;;
      registry | crawler | verifier | search) chosen+=("$argument-service") ;;
      *) fail "No service is named $argument. $usage" 2 ;;
    esac
  done
  [ ${#chosen[@]} != 0 ] || chosen=("${services[@]}")
  need_maven
  build "${chosen[@]}"
  # Jib insists on a classes folder, though the project has no code.
  mkdir -p "$root/target/images/classes"
  for service in "${chosen[@]%-service}"; do
    maven_step -f deploy/release/images.xml "jib:$goal" "-Dservice=$service" \
      "-Dimage.prefix=$prefix" "-Dimage.tag=$tag" ${options[@]+"${options[@]}"}
    if [ $goal = buildTar ]; then
      echo "$root/target/images/muster-$service.tar"
    else
      echo "${prefix}muster-$service:$tag"
    fi
  done
}
