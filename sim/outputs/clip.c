// Each picture holds only the pixels that have changed, and so needs colours only for those.
#include "sim/outputs/clip.h"

#include <gif_lib.h>
#include <glib.h>
#include <string.h>

#include "common/report.h"

enum {
    LIMIT_MIB = 256,
    FRAMES_A_PICTURE = 2,
    COLORS = 4096,
    PALETTE_SIZE = 256,
    UNCHANGED = 0, // the index that is transparent
};

#define MARK "Made with Tessera"

const output_kind clip_kind = {"a clip of a run", "GIF89a.{29}" MARK, ".gif", "GIF8"};

struct clip {
    GifFileType *gif;
    GByteArray *bytes;
    uint32_t frames;
    bool full;
    uint16_t shown[MACHINE_HEIGHT][MACHINE_WIDTH];
};

typedef struct {
    int left, top, right, bottom; // the last two are inside
    uint32_t uses[COLORS];
} changes;

typedef struct {
    int count;
    uint16_t colors[PALETTE_SIZE];
    uint8_t index_of[COLORS];
} palette;

static int gather(GifFileType *gif, const GifByteType *bytes, int size) {
    g_byte_array_append(gif->UserData, bytes, size);
    return size;
}

// Writing to memory cannot fail, so giflib's results go unchecked.
clip *clip_open(void) {
    static const char LOOP[] = "NETSCAPE2.0";
    static const uint8_t FOR_EVER[] = {1, 0, 0};
    clip *self = g_new0(clip, 1);
    memset(self->shown, 0xFF, sizeof self->shown);
    self->bytes = g_byte_array_new();
    self->gif = EGifOpen(self->bytes, gather, NULL);
    EGifSetGifVersion(self->gif, true);
    EGifPutScreenDesc(self->gif, MACHINE_WIDTH, MACHINE_HEIGHT, 8, 0, NULL);
    EGifPutExtensionLeader(self->gif, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(self->gif, (int)strlen(LOOP), LOOP);
    EGifPutExtensionBlock(self->gif, sizeof FOR_EVER, FOR_EVER);
    EGifPutExtensionTrailer(self->gif);
    EGifPutComment(self->gif, MARK);
    return self;
}

// With no change at all, the box is the first pixel.
static void find_changes(const clip *self, const machine_frame *frame, changes *found) {
    *found = (changes){.left = MACHINE_WIDTH, .top = MACHINE_HEIGHT};
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            if (frame->pixels[y][x] != self->shown[y][x]) {
                found->uses[frame->pixels[y][x] % COLORS]++;
                found->left = MIN(found->left, x);
                found->right = MAX(found->right, x);
                found->top = MIN(found->top, y);
                found->bottom = y;
            }
        }
    }
    found->left = MIN(found->left, found->right);
    found->top = MIN(found->top, found->bottom);
}

static int channel(uint16_t color, int which) {
    return color >> 4 * which & 15;
}

static uint32_t distance(uint16_t one, uint16_t other) {
    uint32_t sum = 0;
    for (int which = 0; which < 3; which++) {
        int difference = channel(one, which) - channel(other, which);
        sum += difference * difference;
    }
    return sum;
}

// Takes the colour that is worst served so far, until all are exact or the palette is full.
static void choose_palette(const changes *found, palette *chosen) {
    uint16_t used[COLORS];
    uint64_t error[COLORS];
    int count = 0;
    for (int color = 0; color < COLORS; color++) {
        if (found->uses[color] != 0) {
            error[count] = UINT64_MAX;
            used[count++] = color;
        }
    }
    *chosen = (palette){.count = UNCHANGED + 1};
    for (int next = 0; chosen->count <= MIN(count, PALETTE_SIZE - 1); chosen->count++) {
        uint16_t color = chosen->colors[chosen->count] = used[next];
        for (int i = 0; i < count; i++) {
            uint64_t with_it = (uint64_t)found->uses[used[i]] * distance(used[i], color);
            if (with_it < error[i]) {
                error[i] = with_it;
                chosen->index_of[used[i]] = chosen->count;
            }
        }
        for (int i = 0; i < count; i++) {
            next = error[i] > error[next] ? i : next;
        }
    }
}

// Delays are in hundredths of a second, so they take turns at being rounded up and down.
static void put_delay(clip *self) {
    uint64_t start = self->frames * 100ULL / MACHINE_FRAME_RATE;
    uint64_t end = (self->frames + FRAMES_A_PICTURE) * 100ULL / MACHINE_FRAME_RATE;
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = (int)(end - start),
                                    .TransparentColor = UNCHANGED};
    GifByteType bytes[4];
    EGifPutExtension(self->gif, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, bytes),
                     bytes);
}

static void put_picture(clip *self, const machine_frame *frame, const changes *box,
                        const palette *chosen) {
    GifColorType colors[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint16_t color = chosen->colors[i];
        colors[i] =
            (GifColorType){17 * channel(color, 2), 17 * channel(color, 1), 17 * channel(color, 0)};
    }
    int bits = GifBitSize(chosen->count);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors};
    int width = box->right + 1 - box->left;
    EGifPutImageDesc(self->gif, box->left, box->top, width, box->bottom + 1 - box->top, false,
                     &map);
    for (int y = box->top; y <= box->bottom; y++) {
        GifPixelType row[MACHINE_WIDTH];
        for (int x = box->left; x <= box->right; x++) {
            uint16_t color = frame->pixels[y][x];
            row[x] = color == self->shown[y][x] ? UNCHANGED : chosen->index_of[color % COLORS];
        }
        EGifPutLine(self->gif, row + box->left, width);
    }
}

void clip_add(clip *self, const machine_frame *frame) {
    if (self->full) {
        return;
    }
    if (self->frames % FRAMES_A_PICTURE == 0) {
        changes found;
        palette chosen;
        find_changes(self, frame, &found);
        choose_palette(&found, &chosen);
        put_delay(self);
        put_picture(self, frame, &found, &chosen);
        memcpy(self->shown, frame->pixels, sizeof self->shown);
    }
    self->frames++;
    self->full = self->bytes->len >= LIMIT_MIB << 20;
    if (self->full) {
        report_warning("the clip ends at update %u, as it has reached %d MiB", frame->updates,
                       LIMIT_MIB);
    }
}

bool clip_close(clip *self, const char *path) {
    EGifCloseFile(self->gif, NULL);
    bool ok =
        self->frames == 0 || output_write(path, &clip_kind, self->bytes->data, self->bytes->len);
    g_byte_array_unref(self->bytes);
    g_free(self);
    return ok;
}
