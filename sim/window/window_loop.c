#include "sim/window/window_loop.h"

#include <string.h>

#include "sim/front/interruption.h"
#include "sim/front/steady.h"
#include "sim/front/time_travel.h"
#include "sim/window/controls.h"
#include "sim/window/display.h"
#include "sim/window/speaker.h"
#include "sim/window/window_files.h"
#include "sim/window/window_overlay.h"

enum {
    FAST_FRAMES = 8, // at most, for each that is shown
    NOTICE_SECONDS = 3,
    POLLS_A_SECOND = 10,
    SLOW_FRAME_RATE = 56,
};

typedef struct {
    session *run;
    display *screen;
    speaker *sound;
    controls players;
    inspector inside;

    bool quit, paused, fast, rewinding;
    int steps;        // frames to run although paused
    bool stopped;     // the machine has given its last frame
    bool new_update;  // the latest frame is the first to show its update
    bool test_wanted; // at the next such frame
    double poll_time;
    clip *filming; // for the key; null while there is none

    canvas page;
    bool stale; // the window needs drawing
    overlay shown;
    double notice_end;

    double speed_start;
    int speed_frames;
    bool halted_title; // the title says that the game is not running forwards
} window;

// Shows a line for a few seconds, and takes it over.
static void notify(window *w, char *text) {
    overlay_set_text(&w->shown.notice, text);
    w->notice_end = steady_seconds() + NOTICE_SECONDS;
    w->stale = true;
}

// The title

static const char FIRST_TITLE[] = "F1 for help"; // until there is a speed to show

static void set_title(window *w, const char *state) {
    g_autofree char *title = g_strdup_printf("%s - Tessera - %s", w->run->program->title, state);
    display_set_title(w->screen, title);
    w->speed_start = steady_seconds();
    w->speed_frames = 0;
}

static void show_speed(window *w) {
    double seconds = steady_seconds() - w->speed_start;
    bool was_halted = w->halted_title;
    w->halted_title = w->paused || w->stopped || w->rewinding;
    if (w->halted_title) {
        char state[64];
        snprintf(state, sizeof state, "%s at update %u",
                 w->rewinding ? "rewinding"
                 : w->stopped ? "stopped"
                              : "paused",
                 w->run->frame->updates);
        set_title(w, state);
    } else if (was_halted) {
        set_title(w, FIRST_TITLE);
    } else if (seconds >= 1) {
        double rate = w->speed_frames / seconds;
        const sim_options *options = &w->run->options;
        const char *machine = options->native          ? "native"
                              : options->emulate       ? "emulated"
                              : rate < SLOW_FRAME_RATE ? "on the RTL - try --emulate for full speed"
                                                       : "on the RTL";
        char state[128];
        snprintf(state, sizeof state, "%.0f fps (%.0f%%) %s", rate, 100 * rate / MACHINE_FRAME_RATE,
                 machine);
        set_title(w, state);
    }
}

// Frames

static void run_frame(window *w, bool watched) {
    session *run = w->run;
    uint32_t updates = run->frame ? run->frame->updates : 0;
    run->watched = watched || w->filming;
    w->stopped = !session_step(run);
    w->quit |= w->stopped && !(session_crashed(run) && run->program->poll && !run->options.frames);
    overlay_set_text(&w->shown.crash, g_strdup(run->report));
    w->shown.dropped = run->stats.dropped;
    w->new_update = run->frame->updates != updates;
    w->speed_frames++;
    w->stale = true;
    inspector_follow(&w->inside, run->frame);
    if (w->filming) {
        clip_add(w->filming, run->frame);
    }
}

// The frame on show does not follow from the one before.
static void follow_jump(window *w) {
    w->inside.video = emulated_state(w->run->emulator)->video;
    w->stopped = w->run->frame->state != MACHINE_RUNNING;
    if (!w->stopped) {
        overlay_set_text(&w->shown.crash, NULL);
    }
    w->new_update = false;
    w->stale = true;
}

static void rewind_frames(window *w) {
    if (time_travel_rewind(w->run, w->fast ? FAST_FRAMES : 1)) {
        follow_jump(w);
    } else {
        notify(w, g_strdup("Cannot rewind until the save file has been written"));
        w->players.keys[SDL_SCANCODE_GRAVE] = false;
    }
}

static void advance(window *w) {
    if (w->rewinding) {
        rewind_frames(w);
        return;
    }
    if (w->stopped) {
        return;
    }
    if (w->paused) {
        if (w->steps > 0 || (w->test_wanted && !w->new_update)) {
            w->steps -= w->steps > 0;
            run_frame(w, true);
        }
        return;
    }
    double deadline = steady_seconds() + 1.0 / MACHINE_FRAME_RATE;
    for (int i = 1; w->fast && i < FAST_FRAMES && !w->stopped && steady_seconds() < deadline; i++) {
        run_frame(w, false);
    }
    if (!w->stopped) {
        run_frame(w, true);
    }
    if (!w->fast) {
        speaker_play(w->sound, w->run->frame);
    }
}

// Commands

static void toggle_clip(window *w) {
    if (!w->filming) {
        w->filming = clip_open();
        clip_add(w->filming, w->run->frame);
        notify(w, g_strdup("Filming; M ends the clip"));
        return;
    }
    notify(w, window_save_clip(w->run, w->filming));
    w->filming = NULL;
}

static bool has_emulator(window *w) {
    if (!w->run->emulator) {
        notify(w, g_strdup("Rewinding and save states need --emulate"));
    }
    return w->run->emulator != NULL;
}

static void load_state(window *w) {
    bool loaded;
    notify(w, window_load_state(w->run, &loaded));
    if (loaded) {
        follow_jump(w);
    }
}

static void restart(window *w) {
    if (session_restart(w->run)) {
        memset(&w->inside, 0, sizeof w->inside);
        w->stopped = w->paused = false;
        run_frame(w, true);
    }
    w->quit |= w->run->failed;
}

static void toggle_view(window *w, viewer *view) {
    w->shown.view = w->shown.view == view ? NULL : view;
    w->shown.help = false;
}

static void on_key(window *w, SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_ESCAPE:
        w->quit = !overlay_go_back(&w->shown);
        break;
    case SDL_SCANCODE_F1:
        w->shown.help = !w->shown.help;
        break;
    case SDL_SCANCODE_F2:
        toggle_view(w, viewer_tiles);
        break;
    case SDL_SCANCODE_F3:
        toggle_view(w, viewer_next_map(w->shown.view));
        break;
    case SDL_SCANCODE_F4:
        toggle_view(w, viewer_palettes);
        break;
    case SDL_SCANCODE_F5:
        toggle_view(w, viewer_sprites);
        break;
    case SDL_SCANCODE_F6:
        w->shown.meters = !w->shown.meters;
        break;
    case SDL_SCANCODE_F7:
        if (has_emulator(w)) {
            notify(w, window_save_state(w->run));
        }
        break;
    case SDL_SCANCODE_F8:
        restart(w);
        break;
    case SDL_SCANCODE_F9:
        w->test_wanted = true;
        break;
    case SDL_SCANCODE_F10:
        if (has_emulator(w)) {
            load_state(w);
        }
        break;
    case SDL_SCANCODE_F11:
        display_toggle_full(w->screen);
        break;
    case SDL_SCANCODE_F12:
        notify(w, window_save_screenshot(w->run));
        break;
    case SDL_SCANCODE_M:
        toggle_clip(w);
        break;
    case SDL_SCANCODE_P:
    case SDL_SCANCODE_PAUSE:
        w->paused = !w->paused;
        break;
    case SDL_SCANCODE_O:
        w->steps += w->paused;
        w->paused = true;
        break;
    default:
        break;
    }
}

static void on_click(window *w, const SDL_MouseButtonEvent *click) {
    w->shown.pixel = (viewer_mouse){click->x, click->y};
    w->shown.pixel_chosen = click->button == SDL_BUTTON_LEFT && click->x >= 0 &&
                            click->x < MACHINE_WIDTH && click->y >= 0 && click->y < MACHINE_HEIGHT;
}

static void handle_events(window *w) {
    for (SDL_Event event; !w->quit && SDL_PollEvent(&event); w->stale = true) {
        const char *news = controls_handle(&w->players, &event);
        if (news) {
            notify(w, g_strdup(news));
        }
        if (event.type == SDL_QUIT) {
            w->quit = true;
        } else if (event.type == SDL_KEYDOWN &&
                   (!event.key.repeat || event.key.keysym.scancode == SDL_SCANCODE_O)) {
            on_key(w, event.key.keysym.scancode);
        } else if (event.type == SDL_MOUSEMOTION) {
            w->shown.mouse = (viewer_mouse){event.motion.x, event.motion.y};
        } else if (event.type == SDL_MOUSEBUTTONDOWN && !w->shown.view) {
            on_click(w, &event.button);
        }
    }
    w->fast = w->players.keys[SDL_SCANCODE_TAB];
    w->rewinding = w->players.keys[SDL_SCANCODE_GRAVE] && has_emulator(w);
    for (int player = 0; player < 2; player++) {
        w->run->held[player] = w->players.held[player];
        w->run->pressed[player] |= w->players.pressed[player];
        w->players.pressed[player] = 0;
    }
}

static void poll_for_changes(window *w) {
    const sim_program *program = w->run->program;
    if (!program->poll || steady_seconds() < w->poll_time) {
        return;
    }
    w->poll_time = steady_seconds() + 1.0 / POLLS_A_SECOND;
    char message[2048] = "";
    sim_change change = program->poll(program->context, message, sizeof message);
    if (change == SIM_BUILD_FAILED) {
        overlay_set_text(
            &w->shown.build_error,
            g_strdup_printf("The build failed, so this is the last good game.\n\n%s", message));
        w->stale = true;
    } else if (change == SIM_REBUILT) {
        overlay_set_text(&w->shown.build_error, NULL);
        notify(w, g_strdup("Reloaded"));
        restart(w);
    }
}

// The loop

static void draw(window *w) {
    if (w->shown.notice && steady_seconds() > w->notice_end) {
        notify(w, NULL);
    }
    if (w->stale) {
        w->shown.activity = w->rewinding ? "rewinding"
                            : w->paused  ? "paused"
                            : w->filming ? "filming"
                                         : NULL;
        overlay_draw(&w->shown, w->run->frame, &w->inside, &w->page);
        display_show(w->screen, w->page.pixels[0]);
        w->stale = false;
    }
}

// Input is read just after the wait and just before the frame, so that it is as fresh as can be.
static void loop(window *w) {
    set_title(w, FIRST_TITLE);
    if (w->run->frame) {
        follow_jump(w); // to the state that the run starts from
    }
    run_frame(w, true);
    while (!w->quit && !interruption_signal()) {
        handle_events(w);
        poll_for_changes(w);
        if (w->quit) {
            break;
        }
        advance(w);
        if (w->test_wanted && (w->new_update || w->stopped)) {
            notify(w, window_save_test(w->run));
            w->test_wanted = false;
        }
        draw(w);
        show_speed(w);
        speaker_wait(w->sound);
    }
}

bool window_run(session *run) {
    display *screen = display_open(run->program->title);
    if (!screen) {
        return false;
    }
    window *w = g_new0(window, 1);
    w->run = run;
    w->screen = screen;
    w->shown.has_cpu = !run->options.native;
    w->sound = speaker_open();
    controls_open();
    loop(w);
    if (w->filming) {
        toggle_clip(w);
    }
    controls_close(&w->players);
    speaker_close(w->sound);
    display_close(screen);
    overlay_free(&w->shown);
    g_free(w);
    return true;
}
