#!/usr/bin/env bash
# Run the packages in dist/ on a minimal Debian that has no Python, fonts or locale. Needs root, debootstrap and Xvfb.
# packaging/prove_linux.sh FOLDER   FOLDER must be new. It receives that system, and the smoke tests' reports in tmp/.
set -euo pipefail
dist=$(realpath "$(dirname "$0")/../dist")
root=$(realpath -m "${1:?name a new folder}")
mkdir "$root"
# shellcheck source=/dev/null
debootstrap --variant=minbase "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$root" >/dev/null

Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp 3>"$root/display" &
trap 'kill $!' EXIT
until [ -s "$root/display" ]; do sleep 0.1; done

# The mounts end with each command.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; exec chroot "$@"' "$root" "$@"
}
as_player() {
  inside --userspec=1000:1000 "$root" env -i HOME=/tmp PATH=/usr/bin DISPLAY=":$(cat "$root/display")" "$@"
}
no_python() { [ -z "$(find "$root/usr/bin" -name 'python*')" ]; }

place="/opt/我的 游戏"
mkdir "$root$place"
tar --extract --file "$dist"/qianfen-*-linux-*.tar.xz --directory "$root$place"
no_python
as_player "$place/qianfen/qianfen" --smoke-test /tmp/archive
as_player "$place/qianfen/qianfen" verify /tmp/archive/qianfen.json

cp "$dist"/qianfen-desktop_*.deb "$root/tmp/app.deb"
inside "$root" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends /tmp/app.deb >/dev/null
no_python
as_player qianfen --smoke-test /tmp/deb
inside "$root" apt-get remove --yes qianfen-desktop >/dev/null
[ ! -e "$root/usr/lib/qianfen-desktop" ]
echo "Both packages work."
