#include "Vsim_video_all.hpp"
#include "sim/rtl/shim.h"
#include "sim/rtl/shim_model.hpp"

using video_clock = DIRECT_CLOCK(Vsim_video);

struct shim_video {
    random_context context;
    Vsim_video core{&context};
    uint32_t answer = 0;
};

shim_video *shim_video_open() {
    auto *video = new shim_video;
    video->core.i_request = 0;
    for (int clock = -RESET_CLOCKS; clock <= 0; clock++) {
        video->core.rst = clock < 0;
        clock_plainly(video->core);
    }
    return video;
}

void shim_video_close(shim_video *video) {
    delete video;
}

void shim_video_request(shim_video *video, shim_request request) {
    video->core.i_request = 1;
    video->core.i_write = request.write;
    video->core.i_word = request.word;
    video->core.i_data = request.data;
    video_clock::settle(video->core.rootp);
}

bool shim_video_answered(const shim_video *video, uint32_t *data) {
    *data = video->answer;
    return !video->core.i_request;
}

__attribute__((flatten)) void shim_video_run(shim_video *video, uint32_t clocks, uint16_t *vga) {
    auto *core = video->core.rootp;
    for (const uint16_t *end = vga + clocks; vga != end; vga++) {
        const bool answered = core->o_ack;
        if (answered) {
            video->answer = core->o_data;
        }
        video_clock::tick(core);
        *vga = core->o_vga;
        if (answered) {
            core->i_request = 0;
            video_clock::settle(core);
        }
    }
}

shim_sprite_meter shim_video_meter(const shim_video *video) {
    return {video->core.o_sprite_pixels, video->core.o_sprite_overflow != 0};
}
