#include "Vsim_video_all.hpp"
#include "clock_chosen.hpp"
#include "sim/rtl/shim.h"

DEFINE_CLOCKED(clocked_video, Vsim_video);

struct shim_video {
    random_context context;
    Vsim_video core{&context};
};

shim_video *shim_video_open() {
    auto *video = new shim_video;
    video->core.i_request = 0;
    shim_video_reset(video, RESET_CLOCKS);
    return video;
}

void shim_video_reset(shim_video *video, uint32_t clocks) {
    video->core.rst = 1;
    for (; clocks > 0; clocks--) {
        clock_plainly(video->core);
    }
    video->core.rst = video->core.i_request = 0;
    clock_plainly(video->core);
}

void shim_video_close(shim_video *video) {
    delete_models(video);
}

void shim_video_request(shim_video *video, shim_request request) {
    video->core.i_request = 1;
    video->core.i_write = request.write;
    video->core.i_address = request.address;
    video->core.i_data = request.data;
    clocked_video{video->core}.settle();
}

uint32_t shim_video_data(const shim_video *video) {
    return video->core.o_data;
}

// Most clocks have no request. Setting the idle inputs anew on each lets the compiler leave out all
// the logic that depends on them.
[[gnu::flatten, gnu::noinline]] static void run_video_unasked(shim_video *video, uint16_t *vga,
                                                              const uint16_t *end) {
    const clocked_video core{video->core};
    for (; vga != end; vga++) {
        core->rst = core->i_request = core->i_write = 0;
        core.tick();
        *vga = core->o_vga;
    }
}

[[gnu::flatten]] void shim_video_run(shim_video *video, uint32_t clocks, uint16_t *vga) {
    const clocked_video core{video->core};
    const uint16_t *end = vga + clocks;
    for (; vga != end && core->i_request; vga++) {
        const bool answered = core->o_ack;
        core.tick();
        *vga = core->o_vga;
        if (answered) {
            core->i_request = 0;
            core.settle();
        }
    }
    run_video_unasked(video, vga, end);
}

shim_sprite_meter shim_video_meter(const shim_video *video) {
    return {video->core.o_sprite_pixels, video->core.o_sprite_overflow != 0};
}
