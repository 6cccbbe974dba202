// A speaker's place is 'L', 'R', or 'C' for the centre and for the bass, which has no direction.
#include "tools/assets/sound/speakers.h"

static char place_named(int speaker) {
    switch (speaker) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER:
    case SF_CHANNEL_MAP_SIDE_LEFT:
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_TOP_FRONT_LEFT:
    case SF_CHANNEL_MAP_TOP_REAR_LEFT:
        return 'L';
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_TOP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_TOP_REAR_RIGHT:
        return 'R';
    default:
        return 'C';
    }
}

// For a file that does not name its speakers. Ogg has an order of its own.
static char usual_place(const SF_INFO *info, int channel) {
    static const char *const orders[][2] = {
        [3] = {"LRC", "LCR"},         [5] = {"LRCLR", "LCRLR"},       [6] = {"LRCCLR", "LCRLRC"},
        [7] = {"LRCCCLR", "LCRLRCC"}, [8] = {"LRCCLRLR", "LCRLRLRC"},
    };
    bool is_ogg = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    const char *order =
        info->channels < (int)G_N_ELEMENTS(orders) ? orders[info->channels][is_ogg] : NULL;
    return *(order ? &order[channel] : &"LR"[channel % 2]);
}

const speaker_shares *speakers_share_out(job *j, SNDFILE *sound, const SF_INFO *info, int sides) {
    size_t count = (size_t)info->channels;
    int *speakers = job_alloc(j, count, sizeof *speakers);
    bool named = count > 2 && sf_command(sound, SFC_GET_CHANNEL_MAP_INFO, speakers,
                                         (int)(count * sizeof *speakers));
    speaker_shares *shares = job_alloc(j, count, sizeof *shares);
    float sums[2] = {0};
    for (int c = 0; c < info->channels; c++) {
        int place = named ? place_named(speakers[c]) : usual_place(info, c);
        for (int side = 0; side < sides; side++) {
            // The centre is 3 dB down on each side, and so as loud as any other in all.
            shares[c].side[side] = sides == 1 || place == "LR"[side] ? 1
                                   : place == 'C'                    ? (float)G_SQRT2 / 2
                                                                     : 0;
            sums[side] += shares[c].side[side];
        }
    }
    for (size_t i = 0; i < 2 * count; i++) {
        shares[i / 2].side[i % 2] /= MAX(sums[0], sums[1]);
    }
    return shares;
}
