#!/usr/bin/env bash
# Prints the man page, made from the command's own help. Usage: scripts/manual.sh TESSERA
set -eu -o pipefail
tessera=$1

cat <<ROFF
.TH TESSERA 1 "" "$("$tessera" --version)"
.SH NAME
tessera \- make and play games for the Tessera console
.SH SYNOPSIS
.B tessera
.I COMMAND
.RI [ ARGUMENT ]...
.SH DESCRIPTION
Tessera is an open FPGA game console.
This command builds its games, plays them on a simulation of its Verilog, and writes them to a
board.
.SH COMMANDS
ROFF

for name in $("$tessera" --help | sed -n 's/^  \([a-z]\{1,\}\) .*/\1/p'); do
    "$tessera" "$name" --help | sed 's/\\/\\e/g' | awk '
        function roff(text) { gsub(/-/, "\\-", text); return "\\&" text }
        /^Usage: / { print ".SS " roff(substr($0, 8)); next }
        /^Options:|^$/ { next }
        /^  -/ {
            taken = $2 ~ /^[A-Z][A-Z,-]*$/ ? $1 " " $2 : $1
            sub(/^ +/, "")
            help = substr($0, length(taken) + 1)
            sub(/^ +/, "", help)
            print ".TP\n.B " roff(taken) "\n" roff(help)
            next
        }
        { print roff($0) }'
done

cat <<'ROFF'
.SH EXIT STATUS
0 for success, 1 for a refused input, a failed test or a crashed game, and 2 for wrong usage.
.SH FILES
.TP
.I ~/.local/share/tessera/
Saves and high scores.
.B XDG_DATA_HOME
moves this folder.
.SH SEE ALSO
The tutorial and the references in
.IR share/doc/tessera/docs ,
under the prefix that holds
.IR bin/tessera .
ROFF
