// Text from a ROM or a file, made safe to show: it cannot move a terminal's cursor, change its
// colours or title, or reorder what follows.
#ifndef TESSERA_COMMON_PLAIN_H
#define TESSERA_COMMON_PLAIN_H

// Valid UTF-8 on one line. Each byte of a control character other than a tab, and each byte that
// is not UTF-8, is written out as in "\x1b". The result goes to g_free().
char *plain_line(const char *text);

// The same, but line ends stay.
char *plain_lines(const char *text);

#endif
