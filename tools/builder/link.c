#include "tools/builder/link.h"

#include <string.h>

#include "common/file.h"
#include "common/path.h"
#include "hal/registers.h"
#include "tools/builder/link_map.h"
#include "tools/builder/placement.h"
#include "tools/builder/printf_parts.h"
#include "tools/builder/steps.h"
#include "tools/kit.h"

#define SCRIPT "console/console.ld"
#define CHOICE_BEGINS "/* CHOICE */\n"
#define CHOICE_ENDS "        /* END OF CHOICE */"
#define TOGETHER "        /* TOGETHER */\n"

enum { RAM_END = MAP_RAM + MAP_RAM_SIZE, VARIABLES_NAMED = 3, LEAST_MORE_SLACK = 64 };

typedef struct {
    const link_request *request;
    GStrv flags;  // for the parts of printf; null until they are known
    char *elf;    // of the latest link
    link_map map; // likewise
} linker;

static uint32_t between(const link_map *map, const char *start, const char *end) {
    return link_map_symbol(map, end) - link_map_symbol(map, start);
}

static bool link_as(linker *l, const char *name, const char *script) {
    g_free(l->elf);
    l->elf = g_strdup_printf("%s/%s.elf", l->request->into, name);
    g_autofree char *map = g_strconcat(l->elf, ".map", NULL);
    GQueue steps = G_QUEUE_INIT;
    build_step *step = steps_add(&steps, l->elf, NULL);
    g_strv_builder_add(step->outputs, map);
    g_strv_builder_addv(step->inputs, (const char **)l->request->inputs);
    g_strv_builder_addv(step->command, (const char **)l->request->command);
    if (l->flags) {
        g_strv_builder_addv(step->command, (const char **)l->flags);
    }
    // In the map's name, the linker takes a percent sign for the output's name.
    g_strv_builder_add_many(step->command, "-o", l->elf, "-Xlinker", "-Map", "-Xlinker",
                            strchr(map, '%') ? "%.map" : map, "-T", NULL);
    step_add_input(step, script);
    link_map_free(&l->map);
    if (!steps_run(&steps, NULL)) {
        return report_error("%s: the game does not build; see above", l->request->game);
    }
    return link_map_read(map, &l->map);
}

// The bytes of the latest link that lie in flash, or else all the others. Null after an error.
static GString *read_part(const linker *l, bool in_flash, const char *name) {
    g_autofree char *path = path_join(l->request->into, name);
    GQueue steps = G_QUEUE_INIT;
    build_step *step = steps_add(&steps, path, NULL);
    bool known = kit_riscv_tool("objcopy", step->command);
    g_strv_builder_add_many(step->command, "-O", "binary", in_flash ? "-j" : "-R", ".flash", NULL);
    step_add_input(step, l->elf);
    g_strv_builder_add(step->command, path);
    return steps_run(&steps, NULL) && known ? file_read(path, SIZE_MAX) : NULL;
}

static bool link_whole(linker *l) {
    if (!link_as(l, "whole", kit_path(SCRIPT))) {
        return false;
    }
    uint32_t size = between(&l->map, "__stack_top", "__bss_start");
    if (size > MAP_FLASH - RAM_END) {
        return report_error("%s: its code and constants take %u bytes, which no flash holds; use "
                            "less",
                            l->request->game, size);
    }
    g_autoptr(GString) program = read_part(l, false, "whole.bin");
    if (!program) {
        return false;
    }
    l->flags = printf_parts_flags(&l->map, program);
    return !l->flags[0] || link_as(l, "whole-with-formats", kit_path(SCRIPT));
}

static bool link_split(linker *l, const placement *chosen, int attempt) {
    g_autoptr(GString) whole = file_read(kit_path(SCRIPT), SIZE_MAX);
    if (!whole) {
        return false;
    }
    const char *text = whole->str, *begins = strstr(text, CHOICE_BEGINS);
    const char *ends = strstr(text, CHOICE_ENDS), *together = strstr(text, TOGETHER);
    g_autofree char *split = g_strdup_printf(
        "%.*s%s%.*s%s%s", (int)(begins + strlen(CHOICE_BEGINS) - text), text, chosen->script,
        (int)(together - ends), ends, chosen->together, together + strlen(TOGETHER));
    g_autofree char *name = g_strdup_printf("split-%d", attempt);
    g_autofree char *script = g_strdup_printf("%s/%s.ld", l->request->into, name);
    return file_update(script, split, strlen(split)) && link_as(l, name, script);
}

static int largest_first(const void *left, const void *right) {
    uint32_t a = ((const link_section *)left)->size, b = ((const link_section *)right)->size;
    return (a < b) - (a > b);
}

static bool refuse_variables(const link_request *request, link_map *whole, uint32_t shortfall) {
    g_autoptr(GString) largest = g_string_new(NULL);
    uint32_t start = link_map_symbol(whole, "__movable_end");
    g_array_sort(whole->sections, largest_first);
    for (guint i = 0, named = 0; i < whole->sections->len && named < VARIABLES_NAMED; i++) {
        const link_section *section = &g_array_index(whole->sections, link_section, i);
        if (section->address >= start && section->origin == FROM_GAME) {
            g_string_append_printf(largest, "%s %s (%u)", named++ ? "," : " Its largest are",
                                   link_section_subject(section), section->size);
        }
    }
    return report_error("%s: the game needs at least %ju bytes of RAM, and there are %d. Make "
                        "arrays that never change const, so that they can stay in flash, or shrink "
                        "its variables, its TS_OBJECT_POOL%s or its stack.%s%s",
                        request->game, (uintmax_t)MAP_RAM_SIZE + shortfall, (int)MAP_RAM_SIZE,
                        request->heap ? ", its heap" : "", largest->str, largest->len ? "." : "");
}

// Sizes change a little when code moves, so a placement may come out too large, and is then made
// again with less room.
static bool place(linker *l, placement *chosen) {
    g_autoptr(GString) listed = file_read(kit_path("console/per-frame.txt"), SIZE_MAX);
    if (!listed) {
        return false;
    }
    g_auto(GStrv) per_frame = g_strsplit(listed->str, "\n", 0);
    link_map whole = l->map;
    l->map = (link_map){0};
    placement_request request = {&whole, per_frame, l->request->heap, 0};
    bool placed = true;
    for (int attempt = 1; placed; attempt++) {
        *chosen = placement_choose(&request);
        if (chosen->shortfall) {
            placed = refuse_variables(l->request, &whole, chosen->shortfall);
        } else if (!chosen->cache) {
            l->map = whole;
            whole = (link_map){0};
            break;
        } else {
            placed = link_split(l, chosen, attempt);
            g_clear_pointer(&chosen->script, g_free);
            g_clear_pointer(&chosen->together, g_free);
            uint32_t end = placed ? link_map_symbol(&l->map, "__bss_end") + chosen->cache : 0;
            end += chosen->has_heap ? request.heap : 0;
            if (end <= RAM_END) {
                break;
            }
            request.slack += MAX(end - RAM_END, LEAST_MORE_SLACK * (uint32_t)attempt);
        }
    }
    link_map_free(&whole);
    return placed;
}

static char *describe(const link_map *map, const placement *chosen, size_t in_flash) {
    uint32_t used = link_map_symbol(map, "__bss_end") - MAP_RAM + chosen->cache;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "RAM  %u of %d bytes: %u code and constants, %u variables, %u stack",
                    used, (int)MAP_RAM_SIZE, between(map, "__stack_top", "__movable_end"),
                    between(map, "__movable_end", "__bss_end"),
                    link_map_symbol(map, "__stack_top") - MAP_RAM);
    if (chosen->cache) {
        g_string_append_printf(text, ", %u cache", chosen->cache);
    }
    if (chosen->has_heap) {
        g_string_append_printf(text, "; the other %u are the heap", MAP_RAM_SIZE - used);
    }
    if (!chosen->cache) {
        g_string_append(text, "\nCode all in RAM\n");
    } else {
        g_string_append_printf(
            text,
            "\nCode %zu bytes run from flash; %u%% of the engine's per-frame code is in RAM\n",
            in_flash,
            chosen->per_frame_size ? 100 * chosen->per_frame_in_ram / chosen->per_frame_size : 100);
    }
    return g_string_free(text, false);
}

static bool read_parts(const linker *l, const placement *chosen, linked_code *code) {
    code->ram = read_part(l, false, "code.bin");
    code->flash = chosen->cache ? read_part(l, true, "flash-code.bin") : g_string_new(NULL);
    return code->ram && code->flash;
}

bool link_game(const link_request *request, linked_code *code) {
    linker l = {.request = request};
    placement chosen = {0};
    bool linked = link_whole(&l) && place(&l, &chosen) && read_parts(&l, &chosen, code);
    if (linked) {
        code->address = link_map_symbol(&l.map, "__stack_top");
        code->sizes = describe(&l.map, &chosen, code->flash->len);
    }
    code->elf = l.elf;
    link_map_free(&l.map);
    g_strfreev(l.flags);
    return linked;
}

void link_free(linked_code *code) {
    if (code->ram) {
        g_string_free(code->ram, true);
    }
    if (code->flash) {
        g_string_free(code->flash, true);
    }
    g_free(code->elf);
    g_free(code->sizes);
}
