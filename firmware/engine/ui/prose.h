// Prose is text that may change its ink with tags such as {red}, and is wrapped into lines.
#ifndef TESSERA_ENGINE_PROSE_H
#define TESSERA_ENGINE_PROSE_H

#include "engine/video/fonts.h"

enum { PROSE_ANY_WIDTH = INT32_MAX };

typedef struct { // a place in prose
    const char *at;
    uint8_t ink; // that the tags so far have chosen; 0 for the style's own
} prose;

typedef struct {
    prose start, next;  // `next` is where the line after it starts
    int width, letters; // less any spaces at its end
} prose_line;

// As much as fits, but at least one letter. A line ends at \n, and at `stop` unless that is 0.
prose_line prose_wrap(const font_record *f, prose start, int width, char stop);

// Draws so many of a line's letters. The style may align the whole line about x.
void prose_draw(const font_record *f, const prose_line *line, int letters, int x, int y,
                unsigned style);

#endif
