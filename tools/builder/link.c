#include "tools/builder/link.h"

#include <string.h>

#include "common/file.h"
#include "hal/registers.h"
#include "tools/builder/printf_parts.h"
#include "tools/kit.h"
#include "tools/builder/link_map.h"
#include "tools/builder/placement.h"
#include "tools/builder/steps.h"
#include "tools/text.h"

#define SCRIPT "console/console.ld"
#define CHOICE_BEGINS "/* CHOICE */\n"
#define CHOICE_ENDS "        /* END OF CHOICE */"
#define TOGETHER "        /* TOGETHER */\n"

enum { RAM_END = MAP_RAM + MAP_RAM_SIZE, VARIABLES_NAMED = 3, LEAST_MORE_SLACK = 64 };

typedef struct {
    const link_request *request;
    string_list flags;   // for the parts of printf
    const char *program; // the latest link's files are this, with an extension
    link_map map;        // likewise
} linker;

static uint32_t between(const link_map *map, const char *start, const char *end) {
    return link_map_symbol(map, end) - link_map_symbol(map, start);
}

static bool link_as(linker *l, const char *name, const char *script) {
    l->program = text_path(l->request->into, name);
    const char *elf = text_printf("%s.elf", l->program), *map = text_printf("%s.map", elf);
    step_list steps = {0};
    build_step *step = steps_add(&steps, elf);
    list_add(&step->outputs, map);
    list_add_all(&step->command, (const char *const *)l->request->command->items);
    list_add_all(&step->command, (const char *const *)l->flags.items);
    list_add_all(&step->inputs, (const char *const *)l->request->inputs->items);
    // In the map's name, the linker takes a percent sign for the output's name.
    LIST_ADD(&step->command, "-o", elf, "-Xlinker", "-Map", "-Xlinker",
             strchr(map, '%') ? "%.map" : map, "-T");
    step_add_input(step, script);
    link_map_free(&l->map);
    if (!steps_run(&steps, NULL)) {
        return report_error("%s: the game does not build; see above", l->request->game);
    }
    return link_map_read(map, &l->map);
}

// The bytes of the latest link: "-R" for all but its part in flash, and "-j" for that alone.
static bool read_image(const linker *l, const char *option, const char *name, buffer *image) {
    const char *path = text_path(l->request->into, name);
    step_list steps = {0};
    build_step *step = steps_add(&steps, path);
    bool known = kit_riscv_tool("objcopy", &step->command);
    LIST_ADD(&step->command, "-O", "binary", option, ".flash");
    step_add_input(step, text_printf("%s.elf", l->program));
    list_add(&step->command, path);
    buffer_free(image);
    return steps_run(&steps, NULL) && known && buffer_read_file(path, SIZE_MAX, image);
}

static bool link_whole(linker *l, buffer *image) {
    if (!link_as(l, "whole", kit_path(SCRIPT))) {
        return false;
    }
    uint32_t size = between(&l->map, "__stack_top", "__bss_start");
    if (size > MAP_FLASH - RAM_END) {
        return report_error("%s: its code and constants take %u bytes, which no flash holds; use "
                            "less",
                            l->request->game, size);
    }
    if (!read_image(l, "-R", "whole.bin", image)) {
        return false;
    }
    formats_add_flags(&l->map, image, &l->flags);
    return l->flags.count == 0 || link_as(l, "whole-with-formats", kit_path(SCRIPT));
}

static bool link_split(linker *l, const placement *chosen, int attempt) {
    buffer whole = {0};
    if (!buffer_read_file(kit_path(SCRIPT), SIZE_MAX, &whole)) {
        return false;
    }
    const char *text = buffer_text(&whole), *begins = strstr(text, CHOICE_BEGINS);
    const char *ends = strstr(text, CHOICE_ENDS), *together = strstr(text, TOGETHER);
    g_autofree char *split = g_strdup_printf(
        "%.*s%s%.*s%s%s", (int)(begins + strlen(CHOICE_BEGINS) - text), text, chosen->script,
        (int)(together - ends), ends, chosen->together, together + strlen(TOGETHER));
    buffer_free(&whole);
    const char *name = text_printf("split-%d", attempt);
    const char *script = text_printf("%s/%s.ld", l->request->into, name);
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

static bool read_per_frame(string_list *functions) {
    buffer text = {0};
    bool read = buffer_read_file(kit_path("console/per-frame.txt"), SIZE_MAX, &text);
    list_split(functions, buffer_text(&text), "\n");
    buffer_free(&text);
    return read;
}

// Sizes change a little when code moves, so a placement may come out too large, and is then made
// again with less room.
static bool place(linker *l, placement *chosen) {
    link_map whole = l->map;
    l->map = (link_map){0};
    string_list per_frame = {0};
    placement_request request = {&whole, &per_frame, l->request->heap, l->request->cache, 0};
    bool placed = read_per_frame(&per_frame);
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
    list_free(&per_frame);
    link_map_free(&whole);
    return placed;
}

static const char *describe(const link_map *map, const placement *chosen, size_t in_flash) {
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
    return text_keep(g_string_free(text, false));
}

bool link_game(const link_request *request, linked_code *code) {
    linker l = {.request = request};
    placement chosen = {0};
    bool linked = link_whole(&l, &code->ram) && place(&l, &chosen) &&
                  read_image(&l, "-R", "code.bin", &code->ram) &&
                  (!chosen.cache || read_image(&l, "-j", "flash-code.bin", &code->flash));
    if (linked) {
        code->elf = text_printf("%s.elf", l.program);
        code->address = link_map_symbol(&l.map, "__stack_top");
        code->sizes = describe(&l.map, &chosen, code->flash.size);
    }
    link_map_free(&l.map);
    list_free(&l.flags);
    return linked;
}

void link_free(linked_code *code) {
    buffer_free(&code->ram);
    buffer_free(&code->flash);
}
