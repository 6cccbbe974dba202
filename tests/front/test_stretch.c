// The queue of sound, fed by a console at full speed, by a slow one and by one that stops.
#include <math.h>
#include <stdlib.h>

#include "sim/window/stretch.h"
#include "tests/harness/unit.h"

enum { FRAME = 525, BLOCKS = 500, HEARD = BLOCKS * STRETCH_BLOCK, SETTLED = 4000 };

static const double wave_length = 71.6; // 440 Hz
static int16_t heard[HEARD][2];

static int16_t tone(int position) {
    return (int16_t)(10000 * sin(position * 2 * M_PI / wave_length));
}

// The console makes a tone at some share of its proper speed, for the first `length` samples heard.
static void listen(double speed, int length) {
    static stretch queue;
    queue = (stretch){0};
    int made = 0;
    for (int done = 0; done < HEARD; done += STRETCH_BLOCK) {
        for (; made < done * speed + FRAME && done < length; made += FRAME) {
            int16_t frame[FRAME][2];
            for (int i = 0; i < FRAME; i++) {
                frame[i][0] = frame[i][1] = tone(made + i);
            }
            stretch_push(&queue, (const int16_t(*)[2])frame, FRAME);
        }
        stretch_pull(&queue, heard + done);
    }
}

static void assert_no_click(void) {
    for (int i = 1; i < HEARD; i++) {
        assert_true(abs(heard[i][0] - heard[i - 1][0]) < 1000); // the tone's steepest step is 878
    }
}

TEST(at_full_speed_no_sample_changes) {
    listen(1, HEARD);
    for (int i = STRETCH_BLOCK; i < HEARD; i++) {
        assert_int_equal(heard[i][1], tone(i));
    }
}

TEST(a_slow_console_keeps_its_pitch_and_loudness) {
    for (int percent = 25; percent < 100; percent += 35) {
        listen(percent / 100.0, HEARD);
        assert_no_click();
        int waves = 0;
        double power = 0;
        for (int i = SETTLED; i < HEARD; i++) {
            waves += heard[i - 1][0] < 0 && heard[i][0] >= 0;
            power += (double)heard[i][0] * heard[i][0] / (HEARD - SETTLED);
        }
        assert_true(fabs(waves * wave_length / (HEARD - SETTLED) - 1) < 0.005);
        assert_true(sqrt(power) > 7000);
    }
}

TEST(a_stopped_console_fades_out) {
    listen(1, 10000);
    assert_no_click();
    for (int i = 18000; i < HEARD; i++) {
        assert_int_equal(heard[i][0], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_full_speed_no_sample_changes),
        cmocka_unit_test(a_slow_console_keeps_its_pitch_and_loudness),
        cmocka_unit_test(a_stopped_console_fades_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
