# shellcheck shell=bash
# What the other scripts share: the packages that each job needs, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# A Debian package, and how to tell on another distribution that the like of it is there:
# a program, a pkg-config module (pc:), or nothing if one can do without.
needs_to_run=(
  gcc=cc libc6-dev= meson=meson ninja-build=ninja pkgconf=pkg-config gettext=msgfmt
  python3-markdown=markdown_py
  libglib2.0-dev=pc:gio-2.0 libgtk-4-dev=pc:gtk4 libadwaita-1-dev=pc:libadwaita-1
  libpango1.0-dev=pc:pangocairo libharfbuzz-dev=pc:harfbuzz
  libpng-dev=pc:libpng libjpeg-dev=pc:libjpeg zlib1g-dev=pc:zlib libepoxy-dev=pc:epoxy
  libexif-dev=pc:libexif libxml2-dev=pc:libxml-2.0 librsvg2-dev=pc:librsvg-2.0
  libtiff-dev=pc:libtiff-4 libzstd-dev=pc:libzstd
  libgl1= libegl1= libgles2= libgl1-mesa-dri=
  adwaita-icon-theme= librsvg2-common= dconf-gsettings-backend=
  libglib2.0-bin=glib-compile-schemas gtk-update-icon-cache= desktop-file-utils=update-desktop-database
  shared-mime-info=update-mime-database fonts-linuxlibertine= fonts-dejavu-core=
)
needs_to_test=(
  xvfb=Xvfb libx11-dev=pc:x11 xdotool=xdotool openbox=openbox dbus-daemon=dbus-run-session
  chromium=chromium libxml2-utils=xmllint librsvg2-bin=rsvg-convert poppler-utils=pdftoppm
  imagemagick=import tiled=tmxrasterizer locales=localedef appstream=appstreamcli groff-base=groff
  gdal-bin=ogrinfo libjson-glib-dev=pc:json-glib-1.0
)
needs_to_lint=(
  git=git clang=clang clang-format=clang-format clang-tidy=clang-tidy shellcheck=shellcheck
  libclang-rt-dev= eslint=eslint node-typescript=tsc
)

is_there() {
  case $1 in
    "") ;;
    pc:*) pkg-config --exists "${1#pc:}" 2>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# provide run|test|lint|bench|package|flatpak…: installs what is missing, or on another distribution names it.
provide() {
  local needs=() missing=() as_root=() job need

  for job; do
    case $job in
      run) needs+=("${needs_to_run[@]}") ;;
      test) needs+=("${needs_to_test[@]}") ;;
      lint) needs+=("${needs_to_lint[@]}") ;;
      bench) command -v npm >/dev/null || needs+=(npm=npm) ;;
      package) needs+=(git=git xz-utils=xz dpkg-dev=dpkg-shlibdeps) ;;
      flatpak) needs+=(git=git flatpak-builder=flatpak-builder) ;;
    esac
  done

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    for need in "${needs[@]}"; do
      need=${need#*=}
      is_there "$need" || missing+=("${need#pc:}")
    done
    [ ${#missing[@]} -eq 0 ] && return
    echo "Install these programs and libraries (with their development files), then try again:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    exit 1
  fi

  for need in "${needs[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${need%%=*}" 2>/dev/null) == installed* ]] ||
      missing+=("${need%%=*}")
  done
  [ ${#missing[@]} -eq 0 ] && return
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  echo "Installing with apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -q
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "${missing[@]}"
}

# configure FOLDER [MESON-OPTION…]: the options count only the first time.
configure() {
  local folder=$1

  shift
  [ -f "$folder/build.ninja" ] || meson setup "$folder" "$root" "$@"
}

# run_tests FOLDER [MESON-TEST-OPTION…]: ends with a count of the test cases.
run_tests() {
  local folder=$1 status=0 log all failed skipped

  shift
  rm -f "$folder"/meson-logs/testlog*.junit.xml
  # The window tests spend most of their time waiting, so more run at once than there are cores.
  meson test -C "$folder" --print-errorlogs --num-processes $((2 * $(nproc))) "$@" || status=$?
  # Meson adds the name of a setup or wrapper to that of the log.
  log=$(echo "$folder"/meson-logs/testlog*.junit.xml)
  [ -f "$log" ] || {
    echo "The tests left no log in $folder/meson-logs." >&2
    return 1
  }
  all=$(xmllint --huge --xpath 'count(//testcase)' "$log")
  failed=$(xmllint --huge --xpath 'count(//testcase[failure or error])' "$log")
  skipped=$(xmllint --huge --xpath 'count(//testcase[skipped])' "$log")
  [ "$skipped" -eq 0 ] || echo "Skipped $skipped; ${log%.junit.xml}.txt says why."
  # A program that crashes leaves no record of the case that it was in.
  echo "$((all - failed - skipped)) passed, $((status != 0 && failed == 0 ? 1 : failed)) failed"
  return "$status"
}
