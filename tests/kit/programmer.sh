#!/usr/bin/env bash
# Plays openFPGALoader for test_flash.sh, on a chip that is the file `chip`. Like the real one it
# erases whole 64 KiB blocks. With a file `protected` it writes nothing, yet exits with 0.
set -eu
echo "$*" >>commands
action='' offset=0 length=0
while [ $# -gt 1 ]; do
    case $1 in
    -f | --dump-flash) action=$1 ;;
    -o) offset=$(($2)) && shift ;;
    --file-size) length=$2 && shift ;;
    -b) shift ;;
    --verify) ;;
    *) exit 1 ;;
    esac
    shift
done

size=$(wc -c <chip)
echo "Detected: Some maker X $((size / 65536)) sectors size: $((size / 131072))Mb"
if [ "$action" = --dump-flash ]; then
    tail -c +$((offset + 1)) chip | head -c "$length" >"$1"
elif [ ! -e protected ]; then
    blocks=$((($(wc -c <"$1") + offset % 65536 + 65535) / 65536))
    head -c $((blocks * 65536)) /dev/zero | LC_ALL=C tr '\0' '\377' |
        dd of=chip obs=65536 seek=$((offset / 65536)) conv=notrunc 2>/dev/null
    dd if="$1" of=chip bs=4096 seek=$((offset / 4096)) conv=notrunc 2>/dev/null
fi
