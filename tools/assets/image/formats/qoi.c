#include <stdlib.h>
#include <string.h>

#include <qoi.h>

#include "tools/assets/image/formats/decoders.h"

// The library takes a file that is cut short for a whole one, so the mark of its end is checked.
image *decode_qoi(job *j, const char *path, bytes file) {
    static const uint8_t end[8] = {[7] = 1};
    cursor c = {j, file};
    take_bytes(&c, 4);
    uint32_t width = take_long(&c);
    uint32_t height = take_long(&c);
    image *im = image_new(j, path, GUINT32_SWAP_LE_BE(width), GUINT32_SWAP_LE_BE(height));
    if (memcmp(file.data + file.size - sizeof end, end, sizeof end) != 0) {
        refuse_damaged(j, "it is cut short");
    }
    qoi_desc about;
    const void *pixels = job_own(j, qoi_decode(file.data, (int)file.size, &about, 4), free);
    if (!pixels) {
        refuse_damaged(j, "its header cannot be read");
    }
    memcpy(im->pixels, pixels, image_area(im) * sizeof(rgba));
    im->lacks_alpha = about.channels < 4;
    return im;
}
