#include <string.h>

#include <webp/demux.h>

#include "tools/assets/image/formats/decoders.h"

static void webp_decoder_free(void *decoder) {
    WebPAnimDecoderDelete(decoder);
}

// libwebp takes a still image for an animation of one frame.
image *decode_webp(job *j, const char *path, bytes file) {
    WebPBitstreamFeatures about;
    if (WebPGetFeatures(file.data, file.size, &about) != VP8_STATUS_OK) {
        refuse_damaged(j, "its header cannot be read");
    }
    image *im = image_new(j, path, about.width, about.height);
    WebPAnimDecoder *decoder =
        job_own(j, WebPAnimDecoderNew(&(WebPData){file.data, file.size}, NULL), webp_decoder_free);
    uint8_t *pixels = NULL;
    if (!decoder || !WebPAnimDecoderGetNext(decoder, &pixels, &(int){0})) {
        refuse_damaged(j, "it is cut short, or its pixels cannot be unpacked");
    }
    memcpy(im->pixels, pixels, image_area(im) * sizeof(rgba));
    im->animated = WebPAnimDecoderHasMoreFrames(decoder);
    return im;
}
