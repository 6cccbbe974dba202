// The SoC without its video core, as several models, so that one which stands still need not be
// evaluated. What passes between them comes from flip-flops alone, so one exchange a clock is
// exact.
//
// The CPU and the *devices* (tsoc_io and the mixer) affect each other only through a request and
// its answer. Between those, each side runs many clocks in a loop of its own, the CPU first.
#include <vector>

#include "Vsim_beam_all.hpp"
#include "Vsim_io_all.hpp"
#include "Vsim_sound_all.hpp"
#include "Vtsoc_cpu_all.hpp"
#include "Vtvid_port_all.hpp"
#include "clock_chosen.hpp"
#include "sim/rtl/shim.h"
#include "sim/rtl/shim_probe.hpp"

namespace {

DEFINE_CLOCKED(clocked_cpu, Vtsoc_cpu);
DEFINE_CLOCKED(clocked_io, Vsim_io);
DEFINE_CLOCKED(clocked_sound, Vsim_sound);
DEFINE_CLOCKED(clocked_port, Vtvid_port);

// The clocks that each model takes to stand still: tsoc_cpu while it waits, tsoc_io while it is
// quiet, and the mixer while it is fed. While it waits for the flash, the mixer does so at once.
constexpr unsigned CPU_SETTLES = 3, IO_SETTLES = 4, SOUND_SETTLES = 6;

// Bits of sim_sound's o_voices and i_beam.
constexpr unsigned VOICES_READ = 1, VOICES_FED = 8, BEAM_LINE_START = 2;

struct beam_sample {
    uint16_t beam : 3, bus_slot : 1;
    uint16_t lasts : 12; // the clocks, from this one on, for which `beam` stays as it is
};

// The beam has no inputs and repeats with the frame, so it is run once and then played back.
std::vector<beam_sample> record_beam() {
    random_context context;
    Vsim_beam model{&context};
    model.rst = 1;
    clock_plainly(model);
    model.rst = 0;
    clock_plainly(model);
    std::vector<beam_sample> frame(MACHINE_FRAME_CLOCKS);
    for (beam_sample &sample : frame) {
        sample = {model.o_beam, model.o_bus_slot, 1};
        clock_plainly(model);
    }
    for (uint32_t at = MACHINE_FRAME_CLOCKS - 1; at > 0; at--) {
        if (frame[at - 1].beam == frame[at].beam) {
            frame[at - 1].lasts = frame[at].lasts + 1;
        }
    }
    return frame;
}

const std::vector<beam_sample> &recorded_beam() {
    static const std::vector<beam_sample> frame = record_beam();
    return frame;
}

struct split_soc : shim_soc {
    const beam_sample *beam = recorded_beam().data();
    uint32_t at = 0; // in the frame
    random_context context;
    Vtsoc_cpu cpu{&context, "cpu"};
    Vsim_io io{&context, "io"};
    Vsim_sound sound{&context, "sound"};
    Vtvid_port port{&context, "port"};
    unsigned cpu_waited = 0, io_quiet = 0, sound_quiet = 0;
    unsigned beam_fed = 0;
    uint32_t cpu_lead = 0; // clocks that the CPU has run and the devices have not
    cpu_probe probe = probe_cpu(cpu, "tsoc_cpu");
};

void feed_beam(beam_sample now, auto io, auto sound) {
    io->i_beam = now.beam >> 1;
    sound->i_beam = now.beam & 3;
}

void feed_io(auto cpu, auto io) {
    io->i_request = cpu->o_io;
    io->i_refill = cpu->o_refill;
    io->i_write = cpu->o_write;
    io->i_address = cpu->o_address;
    io->i_data = cpu->o_data & 0xFFFFFF;
    io->i_cause = cpu->o_cause;
    io->i_fetch = cpu->o_fetch;
}

void feed_voices(auto sound, auto io) {
    io->i_voices = sound->o_voices;
    io->i_voice_address = sound->o_read_address;
}

void feed_sound(auto io, auto sound) {
    sound->i_write = io->o_to_mixer;
    sound->i_address = io->i_address & 0xFF;
    sound->i_data = io->i_data;
    sound->i_flash_claimed = io->o_flash_claimed;
    sound->i_read_done = io->o_voice_done;
    sound->i_read_data = io->o_voice_data;
}

void feed_port(auto cpu, beam_sample now, auto port) {
    port->i_bus_slot = now.bus_slot;
    port->i_request = cpu->o_video;
    port->i_write = cpu->o_write;
}

void feed_cpu(auto io, bool ready, auto cpu) {
    cpu->i_ready = ready;
    cpu->i_io_data = io->o_data;
    cpu->i_flash_came = io->o_flash_came;
    cpu->i_flash_word = io->o_flash_word;
    cpu->i_flash_claimed = io->o_flash_claimed;
    cpu->i_cache_size = io->o_cache_size;
}

bool has_request(auto cpu) {
    return cpu->o_video | cpu->o_io | cpu->o_refill;
}

bool devices_answer(split_soc *soc) {
    const clocked_io io{soc->io};
    const clocked_sound sound{soc->sound};
    return io->o_ready | io->o_flash_came | sound->o_ack;
}

// Passes on a request or an answer that begins or ends in this clock; the rest of either matters
// only then. Returns whether the CPU has an answer.
bool exchange_on_bus(split_soc *soc) {
    const clocked_cpu cpu{soc->cpu};
    const clocked_io io{soc->io};
    const clocked_sound sound{soc->sound};
    const clocked_port port{soc->port};
    if (cpu->o_io != io->i_request || cpu->o_refill != io->i_refill) {
        feed_io(cpu, io);
        io.settle();
        soc->io_quiet = 0;
    }
    const bool ready = io->o_ready | sound->o_ack | port->o_ack;
    const bool answered = ready | io->o_flash_came;
    if (answered != (cpu->i_ready | cpu->i_flash_came)) {
        feed_cpu(io, ready, cpu);
        cpu.settle();
        soc->cpu_waited = 0;
    }
    if (cpu->o_video) {
        feed_port(cpu, soc->beam[soc->at], port);
        port.settle();
        port.tick();
    }
    return answered;
}

// Setting the idle inputs anew on each clock lets the compiler leave out the logic that they steer.
[[gnu::flatten, gnu::noinline]] uint32_t run_cpu_alone(split_soc *soc, uint32_t most) {
    const clocked_cpu cpu{soc->cpu};
    uint32_t ran = 0;
    do {
        cpu->rst = cpu->i_ready = cpu->i_flash_came = 0;
        cpu.tick();
    } while (++ran < most && !(has_request(cpu) | cpu->o_cause));
    return ran;
}

// Runs the CPU for a clock, or for as long as it stays in its own memory, up to `most`. Returns how
// many clocks it ran: none if it stands still until an answer comes.
[[gnu::flatten, gnu::noinline]] uint32_t run_cpu(split_soc *soc, uint32_t most) {
    const clocked_cpu cpu{soc->cpu};
    const bool answered = exchange_on_bus(soc);
    if (soc->cpu_waited >= CPU_SETTLES) {
        return cpu->o_video; // the port has had its clock
    }
    if (has_request(cpu) || answered || soc->in.profile) {
        soc->cpu_waited += has_request(cpu) && !answered;
        cpu.tick();
        return 1;
    }
    return run_cpu_alone(soc, most);
}

// One clock of each device that does not stand still.
void step_devices(split_soc *soc) {
    const clocked_io io{soc->io};
    const clocked_sound sound{soc->sound};
    if (io->o_voice_done != sound->i_read_done || io->o_to_mixer != sound->i_write ||
        io->o_flash_claimed != sound->i_flash_claimed) {
        feed_sound(io, sound);
        sound.settle();
        soc->sound_quiet = 0;
    }
    if (sound->o_voices != io->i_voices) {
        feed_voices(sound, io);
        io.settle();
        soc->io_quiet = 0;
    }
    soc->clock++;
    if (soc->sound_quiet < SOUND_SETTLES) {
        const bool stirred = sound->i_write | sound->o_ack | (sound->i_beam & BEAM_LINE_START);
        const bool waits = sound->o_voices & VOICES_READ && !sound->i_read_done;
        const bool rests = sound->o_voices & VOICES_FED;
        soc->sound_quiet = stirred ? 0 : waits ? SOUND_SETTLES : rests ? soc->sound_quiet + 1 : 0;
        if (soc->sound_quiet < SOUND_SETTLES) {
            sound.tick();
        }
    }
    if (soc->io_quiet < IO_SETTLES) {
        soc->io_quiet = io->o_quiet ? soc->io_quiet + 1 : 0;
        io.tick();
        flash_chip *flash = soc->in.flash;
        const unsigned pins = io->o_watched & WATCHED_FLASH;
        if (flash && (pins != flash->pins || pins & FLASH_SCK)) {
            io->i_flash_io = flash_step(flash, pins, soc->clock);
        }
    }
}

uint32_t watched_in_devices(split_soc *soc) {
    const clocked_io io{soc->io};
    const clocked_sound sound{soc->sound};
    return io->o_watched | (sound->o_underrun ? WATCHED_UNDERRUN : 0);
}

uint32_t watched_in_cpu(split_soc *soc) {
    const clocked_cpu cpu{soc->cpu};
    const clocked_port port{soc->port};
    return (cpu->o_cause ? WATCHED_FAULT : 0) | (cpu->o_video ? WATCHED_VIDEO_REQUEST : 0) |
           (cpu->o_video && port->o_ack && !cpu->o_write ? WATCHED_VIDEO_ANSWER : 0);
}

// Runs the devices until they answer the CPU, the beam's signals move on or a `noticed` signal
// changes, for `most` clocks at most. Returns how many clocks they ran.
[[gnu::flatten, gnu::noinline]] uint32_t run_devices(split_soc *soc, uint32_t most,
                                                     uint32_t noticed) {
    const beam_sample now = soc->beam[soc->at];
    if (now.beam != soc->beam_fed) {
        const clocked_io io{soc->io};
        const clocked_sound sound{soc->sound};
        feed_beam(now, io, sound);
        io.settle();
        sound.settle();
        soc->io_quiet = soc->sound_quiet = 0;
        soc->beam_fed = now.beam;
    }
    const uint64_t start = soc->clock, end = start + std::min<uint32_t>(most, now.lasts);
    const uint32_t before = watched_in_devices(soc);
    do {
        if (soc->io_quiet >= IO_SETTLES && soc->sound_quiet >= SOUND_SETTLES) {
            soc->clock = end;
        } else {
            step_devices(soc);
        }
    } while (soc->clock < end && !devices_answer(soc) &&
             ((watched_in_devices(soc) ^ before) & noticed) == 0);
    return soc->clock - start;
}

uint32_t run(shim_soc *base, uint32_t clocks) {
    auto *soc = static_cast<split_soc *>(base);

    // These lead only to flip-flops, and so need no settling.
    soc->io.i_pad_data = soc->in.pad_data;
    soc->io.i_buttons = soc->in.buttons;
    if (soc->cpu.i_video_data != soc->in.video_data) {
        soc->cpu.i_video_data = soc->in.video_data;
        clocked_cpu{soc->cpu}.settle();
    }

    const uint32_t before = soc->watched;
    const uint32_t noticed = soc->in.flash ? ~uint32_t{WATCHED_FLASH} : ~0U;
    uint32_t left = clocks;
    while (left > 0 && ((soc->watched ^ before) & noticed) == 0) {
        if (soc->cpu_lead == 0) {
            soc->cpu_lead = run_cpu(soc, left);
        }
        const uint32_t lead = std::min(soc->cpu_lead, left);
        const uint32_t ran = run_devices(soc, lead > 0 ? lead : left, noticed);
        soc->cpu_lead -= std::min(lead, ran);
        if (soc->in.profile) {
            soc->probe.count(soc->in.profile, ran);
        }
        left -= ran;
        soc->at = soc->at + ran == MACHINE_FRAME_CLOCKS ? 0 : soc->at + ran;
        soc->watched = watched_in_devices(soc) | (soc->cpu_lead == 0 ? watched_in_cpu(soc) : 0);
    }
    if ((soc->watched ^ before) & (WATCHED_PAD_LATCH | WATCHED_PAD_CLOCK)) {
        soc->io_quiet = 0; // the board may answer with a new input
    }
    return clocks - left;
}

shim_outputs outputs(const shim_soc *base) {
    const auto *soc = static_cast<const split_soc *>(base);
    const uint16_t address = soc->cpu.o_address % (MAP_VIDEO_SIZE / 4);
    return {{soc->cpu.o_write != 0, address, soc->cpu.o_data},
            static_cast<int16_t>(soc->sound.o_left),
            static_cast<int16_t>(soc->sound.o_right),
            soc->probe.pc(),
            {}};
}

} // namespace

shim_soc *shim_split_open() {
    auto *soc = new split_soc{};
    soc->run = run;
    soc->outputs = outputs;
    soc->inspect = [](const shim_soc *base, machine_cpu *cpu) {
        static_cast<const split_soc *>(base)->probe.inspect(cpu);
    };
    soc->close = [](shim_soc *base) { delete_models(static_cast<split_soc *>(base)); };
    soc->io.i_flash_io = 0;
    shim_split_reset(soc);
    return soc;
}

void shim_split_reset(shim_soc *base) {
    auto *soc = static_cast<split_soc *>(base);
    soc->cpu_waited = soc->io_quiet = soc->sound_quiet = soc->cpu_lead = soc->at = 0;
    const beam_sample in_reset = soc->beam[MACHINE_FRAME_CLOCKS - 1]; // the first clock of vblank
    for (int clock = -RESET_CLOCKS; clock <= 0; clock++) {
        soc->cpu.rst = soc->io.rst = soc->sound.rst = soc->port.rst = clock < 0;
        feed_beam(in_reset, &soc->io, &soc->sound);
        feed_io(&soc->cpu, &soc->io);
        feed_voices(&soc->sound, &soc->io);
        feed_sound(&soc->io, &soc->sound);
        feed_port(&soc->cpu, in_reset, &soc->port);
        feed_cpu(&soc->io, false, &soc->cpu);
        clock_plainly(soc->cpu);
        clock_plainly(soc->io);
        clock_plainly(soc->sound);
        clock_plainly(soc->port);
    }
    soc->beam_fed = in_reset.beam;
    soc->watched = soc->io.o_watched;
}
