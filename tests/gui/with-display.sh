#!/bin/sh
# Runs a command on a private X display and session bus, away from the user's settings and files.
set -eu

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

unset WAYLAND_DISPLAY LANGUAGE
export HOME="$home" XDG_CONFIG_HOME="$home" XDG_DATA_HOME="$home" XDG_CACHE_HOME="$home"
export XDG_STATE_HOME="$home"
export LC_ALL=C.UTF-8 GDK_BACKEND=x11 GDK_DEBUG=gl-disable GSK_RENDERER=cairo GTK_A11Y=none
export GSETTINGS_BACKEND=memory GIO_USE_VFS=local ADW_DISABLE_PORTAL=1
export G_DEBUG=fatal-warnings G_SLICE=always-malloc

xvfb-run -a -s '-screen 0 1600x900x24 -noreset' dbus-run-session -- "$@"
