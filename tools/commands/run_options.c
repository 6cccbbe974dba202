#include "tools/commands/run_options.h"

enum { FARTHEST_POSITION = 1 << 24 };

static bool read_number(const char *text, uint32_t least, uint32_t *number) {
    guint64 wide = 0;
    bool valid = g_ascii_string_to_unsigned(text, 10, least, UINT32_MAX, &wide, NULL);
    *number = (uint32_t)wide;
    return valid;
}

static bool read_frames(const char *text, arguments *given) {
    return read_number(text, 1, &given->run.frames);
}

static bool read_seed(const char *text, arguments *given) {
    given->run.has_seed = true;
    return read_number(text, 0, &given->run.seed);
}

static bool read_trace_frames(const char *text, arguments *given) {
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    sim_options *run = &given->run;
    return read_number(ends[0], 1, &run->trace_first) &&
           read_number(ends[1] ? ends[1] : ends[0], run->trace_first, &run->trace_last);
}

static bool read_coordinate(char *text, int32_t *pixels) {
    gint64 wide = 0;
    bool valid = text && g_ascii_string_to_signed(g_strstrip(text), 10, -FARTHEST_POSITION,
                                                  FARTHEST_POSITION, &wide, NULL);
    *pixels = (int32_t)wide;
    return valid;
}

bool run_options_read_at(const char *text, arguments *given) {
    g_auto(GStrv) both = g_strsplit(text, ",", 2);
    return read_coordinate(both[0], &given->view_x) && read_coordinate(both[1], &given->view_y);
}

const option run_options[] = {
    FLAG_OPTION("--headless", run.headless, "no window, no sound device, no pacing"),
    FLAG_OPTION("--draw-all", run.draw_all, "headless, draw the frames that nobody sees too"),
    READ_OPTION("--frames", "N", "a whole number from 1 to 4294967295", read_frames,
                "stop once the result of the Nth update has been shown"),
    FILE_OPTION("--screenshot", run.screenshot, "write the last frame as a PNG"),
    FILE_OPTION("--wav", run.wav, "write all the sound as a WAV"),
    FILE_OPTION("--gif", run.gif, "write all the pictures as an animated GIF"),
    FLAG_OPTION("--demo", run.demo, "bots play every side"),
    READ_OPTION("--seed", "N", "a whole number from 0 to 4294967295", read_seed,
                "the random seed (default: 0 headless, a new one in a window)"),
    FILE_OPTION("--input", run.input, "press buttons from lines such as '120 1 up+a'"),
    FILE_OPTION("--record", run.record, "write the run in that form, for --input to repeat"),
    FILE_OPTION("--save", run.save, "keep saves here (default: none headless, yours in a window)"),
    FILE_OPTION("--state", run.state,
                "with --emulate: keep the save state here, and start from it"),
    FILE_OPTION("--stats", run.stats, "write the run's speed and budgets as JSON"),
    FLAG_OPTION("--emulate", run.emulate,
                "run the ROM on the emulator, which is far quicker than the RTL"),
    FLAG_OPTION("--native", run.native,
                "compile the game for this computer, for debuggers and sanitizers"),
    FLAG_OPTION("--lockstep", run.lockstep, "evaluate all of the RTL on every clock"),
    FLAG_OPTION("--profile", run.profile, "list the soft CPU's cycles by function"),
    FILE_OPTION("--trace", run.trace, "write a waveform of the RTL"),
    READ_OPTION("--trace-frames", "A-B", "an update or a range of them, such as 60 or 60-62",
                read_trace_frames,
                "the updates whose frames go in it (default: the last, or the first)"),
    {0},
};
