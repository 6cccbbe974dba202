#include "sim/window/display.h"

#include <SDL.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "common/report.h"

enum { COLORS = 4096, OPENGL_RENDERER_NAME = 0x1F01 };

struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    uint32_t colors[COLORS];
};

bool display_available(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!getenv("XDG_RUNTIME_DIR") && !getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,cocoa,kmsdrm"); // Wayland would print an error
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    // With no display SDL falls back on drivers that show nothing. They count only if asked for.
    const char *driver = SDL_GetCurrentVideoDriver();
    return getenv("SDL_VIDEODRIVER") ||
           (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

void display_quit(void) {
    SDL_Quit();
}

// OpenGL without a graphics card takes whole cores, which the RTL needs. A plain copy costs less.
static bool has_no_graphics_card(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || strncmp(info.name, "opengl", 6) != 0) {
        return false;
    }
    const char *(*get_string)(unsigned name);
    void *function = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &function, sizeof function);
    const char *name = get_string ? get_string(OPENGL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static SDL_Renderer *open_renderer(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    if (renderer && !has_no_graphics_card(renderer)) {
        return renderer;
    }
    if (renderer) {
        SDL_DestroyRenderer(renderer);
    }
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

static int first_scale(void) {
    SDL_Rect room;
    bool big = SDL_GetDisplayUsableBounds(0, &room) == 0 && room.w > 2 * MACHINE_WIDTH &&
               room.h > 2 * MACHINE_HEIGHT + 40; // with a title bar
    return big ? 2 : 1;
}

display *display_open(const char *title) {
    display *made = g_new0(display, 1);
    for (uint32_t color = 0; color < COLORS; color++) {
        made->colors[color] = 0x11 * ((color & 0xF00) << 8 | (color & 0xF0) << 4 | (color & 0xF));
    }
    int scale = first_scale();
    made->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         scale * MACHINE_WIDTH, scale * MACHINE_HEIGHT,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    made->renderer = made->window ? open_renderer(made->window) : NULL;
    if (made->renderer) {
        made->texture =
            SDL_CreateTexture(made->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              MACHINE_WIDTH, MACHINE_HEIGHT);
    }
    if (!made->texture) {
        report_error("cannot open a window: %s; use --headless", SDL_GetError());
        display_close(made);
        return NULL;
    }
    SDL_SetWindowMinimumSize(made->window, MACHINE_WIDTH, MACHINE_HEIGHT);
    SDL_RenderSetLogicalSize(made->renderer, MACHINE_WIDTH, MACHINE_HEIGHT);
    SDL_RenderSetIntegerScale(made->renderer, SDL_TRUE);
    SDL_StopTextInput();
    SDL_ShowWindow(made->window);
    return made;
}

void display_show(display *to, const uint16_t *pixels) {
    void *bytes;
    int pitch;
    if (SDL_LockTexture(to->texture, NULL, &bytes, &pitch) != 0) {
        return;
    }
    for (int y = 0; y < MACHINE_HEIGHT; y++) {
        uint32_t *row = (uint32_t *)((char *)bytes + y * pitch);
        for (int x = 0; x < MACHINE_WIDTH; x++) {
            row[x] = to->colors[*pixels++ % COLORS];
        }
    }
    SDL_UnlockTexture(to->texture);
    SDL_RenderClear(to->renderer);
    SDL_RenderCopy(to->renderer, to->texture, NULL, NULL);
    SDL_RenderPresent(to->renderer);
}

void display_set_title(display *of, const char *title) {
    SDL_SetWindowTitle(of->window, title);
}

void display_toggle_full(display *which) {
    bool full = SDL_GetWindowFlags(which->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(which->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void display_close(display *which) {
    if (which->renderer) {
        SDL_DestroyRenderer(which->renderer);
    }
    if (which->window) {
        SDL_DestroyWindow(which->window);
    }
    g_free(which);
}
