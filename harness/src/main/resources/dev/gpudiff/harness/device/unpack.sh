#!/bin/sh
# Unpacks Debian or Ubuntu packages into a folder. It needs no root and changes nothing outside it.
#   unpack.sh FOLDER driver                 a software Vulkan driver, with a loader
#   unpack.sh FOLDER mesa-of-SUITE          that Debian suite's Mesa, with the libraries that it needs
#   unpack.sh FOLDER mesa-source-of-SUITE PATTERN ...    those files of that Mesa's source
#   unpack.sh FOLDER PACKAGE [PATTERN ...]  one package, or its files that match, in FOLDER/PACKAGE
# A package's folder appears whole or not at all, and one that is there is left alone.
set -eu

mkdir -p "$1"
folder=$(cd "$1" && pwd)
wanted=$2
shift 2
[ -d "$folder/$wanted" ] && exit 0

work=$(mktemp -d "$folder/.unpack.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
mkdir -p "$work/lists/partial" "$work/archives/partial" "$work/tree"
cd "$work/archives"

# The system's package lists may be empty or stale, and only root can refresh them: keep our own.
# The hooks of an update would act on the system, so this file, which is read last, clears them.
printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$work/apt.conf"
apt() {
  apt-get -qq -c "$work/apt.conf" -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" \
    -o Debug::NoLocking=true -o APT::Sandbox::User="$(id -un)" -o Acquire::Languages=none "$@"
}

fail() {
  echo "unpack: $1" >&2
  exit 3
}

publish() {
  mv -T "$work/tree" "$folder/$1" || [ -d "$folder/$1" ]
}

unpack_package() {
  package=$1
  shift
  apt download "$package" || return 1
  dpkg-deb --fsys-tarfile ./"$package"_*.deb | tar -x -C "$work/tree" --wildcards "$@" || exit 1
  publish "$package"
}

# manifest NAME LIBRARY
manifest() {
  [ ! -f "$work/tree/lib/libvulkan_$2.so" ] ||
    printf '{"file_format_version": "1.0.0", "ICD": {"library_path": "./lib/libvulkan_%s.so", "api_version": "1.1.0"}}\n' \
      "$2" >"$work/tree/$1.json"
}

# lavapipe needs LLVM and more, so take whatever the system lacks, and gather the libraries in lib.
unpack_lavapipe() {
  apt install --download-only --reinstall --no-install-recommends --yes mesa-vulkan-drivers libvulkan1
  for archive in ./*.deb; do
    dpkg-deb --extract "$archive" "$work/tree/root"
  done
  cd "$work/tree"
  library=$(find root -name libvulkan_lvp.so)
  ln -s "$(dirname "$library")" lib
  manifest lavapipe lvp
  publish mesa-vulkan-drivers
}

# use_suites TYPE SUITE...: from here on apt sees only these, and a system with nothing installed.
use_suites() {
  # shellcheck disable=SC2016 # The field is apt's to expand.
  mirror=${GPUDIFF_DEBIAN_MIRROR:-$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$')} ||
    fail "apt's sources name no Debian mirror; set GPUDIFF_DEBIAN_MIRROR to the address of one"
  keys=/usr/share/keyrings/debian-archive-keyring.gpg
  [ -f $keys ] || fail "Debian's signing keys are missing; install debian-archive-keyring"
  type=$1
  shift
  for each; do echo "$type [signed-by=$keys] $mirror $each main"; done | sort -u >"$work/sources.list"
  : >"$work/status"
  cat >>"$work/apt.conf" <<END
Dir::Etc::SourceList "$work/sources.list"; Dir::Etc::SourceParts "/dev/null";
Dir::Etc::Preferences "/dev/null"; Dir::Etc::PreferencesParts "/dev/null";
Dir::State::status "$work/status"; APT::Default-Release "$1";
END
  apt update --error-on=any || fail "cannot read Debian's suite '$1' from $mirror"
}

# Takes Mesa, and each library that the system lacks or has only in an older version. Java runs on
# the same libraries, and may well need those of the system where they are newer.
unpack_mesa() {
  use_suites deb "$1" "${1%-backports}"
  # Debian 12 has no shim, and its RADV needs none.
  shim=mesa-drm-shim
  apt download --print-uris $shim >/dev/null 2>&1 || shim=
  apt install --simulate --no-install-recommends mesa-vulkan-drivers $shim >"$work/plan"
  sed -En 's/^Inst ((lib|zlib|mesa)[^ ]*) \(([^ ]*) .*/\1 \3/p' "$work/plan" | while read -r package version; do
    present=$(dpkg-query --show --showformat '${Version}' "$package:$(dpkg --print-architecture)" 2>/dev/null) || true
    case $package in
      mesa*) ;;
      libpython* | libperl*) continue ;;
      *) dpkg --compare-versions "$present" lt "$version" || continue ;;
    esac
    echo "$package=$version"
  done >"$work/wanted"
  # shellcheck disable=SC2046 # One word on a line.
  apt download $(cat "$work/wanted")
  printf '%s\n' ./*.deb | xargs -P "$(nproc)" -I{} dpkg-deb --extract {} "$work/root"
  mkdir "$work/tree/lib"
  find "$work/root" -regex '.*/lib/[^/]*-linux-gnu[^/]*/[^/]*\.so[.0-9]*' -exec mv -t "$work/tree/lib" {} +
  manifest lavapipe lvp
  manifest radv radeon
  manifest anv intel
  cp "$work/wanted" "$work/tree/packages.txt"
  publish "$wanted"
}

unpack_mesa_source() {
  use_suites deb-src "$1"
  shift
  apt source --download-only mesa >/dev/null
  tar -xf ./mesa_*.orig.tar.?z -C "$work/tree" --strip-components=1 --wildcards "$@"
  publish "$wanted"
}

case $wanted in
  mesa-of-*) unpack_mesa "${wanted#mesa-of-}" ;;
  mesa-source-of-*) unpack_mesa_source "${wanted#mesa-source-of-}" "$@" ;;
  *)
    # One source that is out of reach need not matter; the download says if it does.
    apt update || true
    if [ "$wanted" != driver ]; then
      unpack_package "$wanted" "$@"
    else
      # Ubuntu has no chromium-common, and some of Debian's builds of it have no SwiftShader.
      unpack_package chromium-common || true
      if [ ! -f "$folder/chromium-common/usr/lib/chromium/vk_swiftshader_icd.json" ]; then
        rm -f ./*.deb
        unpack_lavapipe
      fi
    fi
    ;;
esac
