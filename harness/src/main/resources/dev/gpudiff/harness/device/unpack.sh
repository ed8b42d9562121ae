#!/bin/sh
# Unpacks Debian or Ubuntu packages into a folder. It needs no root and changes nothing outside it.
#   unpack.sh FOLDER driver                 a software Vulkan driver, with a loader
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
apt() {
  apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o Debug::NoLocking=true \
    -o APT::Sandbox::User="$(id -un)" -o Acquire::Languages=none "$@"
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

# lavapipe needs LLVM and more, so take whatever the system lacks, and gather the libraries in lib.
unpack_lavapipe() {
  apt install --download-only --reinstall --no-install-recommends --yes mesa-vulkan-drivers libvulkan1
  for archive in ./*.deb; do
    dpkg-deb --extract "$archive" "$work/tree/root"
  done
  cd "$work/tree"
  library=$(find root -name libvulkan_lvp.so)
  ln -s "$(dirname "$library")" lib
  echo '{"file_format_version": "1.0.0", "ICD": {"library_path": "./lib/libvulkan_lvp.so", "api_version": "1.1.0"}}' \
    >lavapipe.json
  publish mesa-vulkan-drivers
}

# The hooks of an update would act on the system, so a file that is read last clears them.
printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$work/apt.conf"
# One source that is out of reach need not matter; the download says if it does.
apt -c "$work/apt.conf" update || true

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
