#include "engine/ui/prose.h"

#include "engine/core/inline.h"
#include "engine/ui/breaks.h"
#include "engine/video/labels.h"
#include "engine/video/sprites.h"

enum { ZERO_WIDTH_SPACE = 0x200B, CHARACTER_BITS = 21, LONGEST_CHARACTER = 4, ADVANCES = 128 };

// A line is drawn as labels of a few letters each, so that typing a letter renders only a few.
enum { RUN_LETTERS = 12 };

// ---- Reading

// Passes the tag that the text is at, if it is one. Its letters may be of either case.
RARE bool pass_tag(prose *text) {
    static const char tags[][sizeof "yellow}"] = {"}",      "white}", "yellow}", "red}",
                                                  "green}", "cyan}",  "grey}",   "black}"};
    const char *name = text->at + 1;
    for (int ink = 0; ink < TS_COUNT(tags); ink++) {
        int length = 0;
        while (tags[ink][length] != '}' && (name[length] | ('a' - 'A')) == tags[ink][length]) {
            length++;
        }
        if (tags[ink][length] == '}' && name[length] == '}') {
            *text = (prose){name + length + 1, (uint8_t)ink};
            return true;
        }
    }
    return false;
}

// Goes on to the next byte that is part of a letter, or ends the text.
ALWAYS_INLINE void pass_markup(prose *text) {
    while (*text->at == '\r' || *text->at == '{') {
        if (*text->at == '\r') {
            text->at++;
        } else if (!pass_tag(text)) {
            text->at += text->at[1] == '{';
            break;
        }
    }
}

ALWAYS_INLINE uint32_t take_letter(prose *text) {
    uint8_t byte = (uint8_t)*text->at;
    if (byte >= 0x80) {
        return next_character(&text->at);
    }
    text->at += byte != '\0';
    return byte;
}

// ---- Wrapping

// Text is wrapped afresh in each update, which is too often to look every letter up in flash.
ALWAYS_INLINE int advance_of(const font_record *f, uint32_t letter) {
    static uint32_t keys[ADVANCES];
    static uint8_t advances[ADVANCES];
    uint32_t key = f->id << CHARACTER_BITS | letter;
    uint32_t slot = (letter + f->id) % ADVANCES;
    if (keys[slot] != key) {
        keys[slot] = key;
        advances[slot] =
            letter == ZERO_WIDTH_SPACE ? 0 : (uint8_t)glyph_advance(font_glyph(f, letter));
    }
    return advances[slot];
}

prose_line prose_wrap(const font_record *f, prose start, int width, char stop) {
    prose_line line = {.start = start}; // up to the last letter that is no space
    prose_line at_break = {0};          // up to the last place where it may be broken
    uint32_t last = 0;
    int x = 0;
    prose text = start;
    for (int letters = 1;; letters++) {
        line.next = text;
        pass_markup(&text);
        uint32_t letter = take_letter(&text);
        if (letter == '\0' || letter == '\n' || letter == (uint8_t)stop) {
            line.next = text;
            return line;
        }
        x += advance_of(f, letter);
        if (letter == ' ' || letter == '\t' || letter == ZERO_WIDTH_SPACE) {
            continue;
        }
        if (last != 0 && breaks_allowed(last, letters > line.letters + 1, letter)) {
            at_break = line;
        }
        if (last != 0 && x > width) {
            return at_break.letters > 0 ? at_break : line;
        }
        line.width = x;
        line.letters = letters;
        last = letter;
    }
}

// ---- Drawing

// Copies letters of one ink, up to `most`, and returns how many.
static int take_run(prose *text, int most, char *run) {
    int letters = 0;
    for (prose next = *text; letters < most; letters++, *text = next) {
        pass_markup(&next);
        if (letters > 0 && next.ink != text->ink) {
            break;
        }
        const char *bytes = next.at;
        bool shows = take_letter(&next) != ZERO_WIDTH_SPACE;
        for (int i = 0; shows && bytes + i != next.at && i < LONGEST_CHARACTER; i++) {
            *run++ = bytes[i];
        }
    }
    *run = '\0';
    return letters;
}

void prose_draw(const font_record *f, const prose_line *line, int letters, int x, int y,
                unsigned style) {
    if (style & TS_HIDDEN) {
        return;
    }
    sprites_raise();
    x = labels_aligned(x, line->width, style);
    style &= ~(TS_CENTER | TS_ALIGN_RIGHT | TS_FLIP_H);
    prose text = line->start;
    for (letters = ts_min(letters, line->letters); letters > 0;) {
        char run[RUN_LETTERS * LONGEST_CHARACTER + 1];
        letters -= take_run(&text, ts_min(letters, RUN_LETTERS), run);
        x += labels_put(f, run, x, y, text.ink ? (style & ~STYLE_INK) | text.ink : style);
    }
}
