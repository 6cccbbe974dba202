#include "engine/ui/menus.h"

#include "engine/core/log.h"
#include "engine/ui/cursor.h"
#include "engine/ui/prose.h"
#include "engine/ui/theme.h"

static int columns_of(const ts_menu *menu) {
    return ts_max(menu->columns, 1);
}

static int rows_of(const ts_menu *menu) {
    return (menu->count + columns_of(menu) - 1) / columns_of(menu);
}

static int row_height(const ts_menu *menu) {
    return menu->row_height > 0 ? menu->row_height : ts_line_height(0) + cursor_arrow_size() / 2;
}

// A grid of pictures has an outline for its cursor, and other menus have an arrow.
static int room_for_arrow(const ts_menu *menu) {
    return menu->draw && menu->columns > 1 ? 0 : 2 * cursor_arrow_size();
}

// ---- Items of text

typedef struct {
    prose_line left, right;
} item_text;

static item_text read_item(const char *text, int width) {
    const font_record *f = theme_font(0);
    item_text item = {.left = prose_wrap(f, (prose){text, 0}, PROSE_ANY_WIDTH, '\t')};
    if (item.left.next.at != text && item.left.next.at[-1] == '\t') {
        item.right = prose_wrap(f, item.left.next, PROSE_ANY_WIDTH, 0);
    }
    if (item.left.width > width - item.right.width) {
        log_warning("the menu item \"%.24s\" is cut short: make its box wider", text);
        item.left = prose_wrap(f, item.left.start, width - item.right.width, '\t');
    }
    return item;
}

static int widest_item(const ts_menu *menu) {
    int widest = 0;
    for (int i = 0; i < menu->count; i++) {
        item_text item = read_item(menu->items[i], PROSE_ANY_WIDTH);
        int gap = item.right.width > 0 ? 2 * cursor_arrow_size() : 0;
        widest = ts_max(widest, item.left.width + gap + item.right.width);
    }
    return widest + (menu->columns > 1 ? cursor_arrow_size() : 0);
}

static void put_item(const char *text, ts_box cell, ts_ink ink) {
    item_text item = read_item(text, cell.width);
    const font_record *f = theme_font(0);
    int y = cell.y + (cell.height - f->head.height) / 2;
    prose_draw(f, &item.left, item.left.letters, cell.x, y, ink);
    prose_draw(f, &item.right, item.right.letters, cell.x + cell.width, y, ink | TS_ALIGN_RIGHT);
}

// ---- The whole

ts_box menus_box(const ts_menu *menu) {
    if (menu->count < 0 || (menu->count > 0 && !menu->items && !menu->draw)) {
        ts_stop("a menu of %d items: give it a count of 0 or more, with `items` or `draw`",
                menu->count);
    }
    ts_box box = menu->box;
    int edges = 2 * theme_now().padding;
    if (box.width <= 0) {
        int cell = room_for_arrow(menu) + (menu->draw ? row_height(menu) : widest_item(menu));
        box.width = (int16_t)ts_min(columns_of(menu) * cell + edges, ts_screen_width() - box.x);
    }
    if (box.height <= 0) {
        int rows = ts_min(rows_of(menu), (ts_screen_height() - box.y - edges) / row_height(menu));
        box.height = (int16_t)(ts_max(rows, 1) * row_height(menu) + edges);
    }
    return box;
}

static void put_cell(const ts_menu *menu, int item, ts_box cell) {
    int16_t indent = (int16_t)room_for_arrow(menu);
    ts_box rest = {(int16_t)(cell.x + indent), cell.y, (int16_t)(cell.width - indent), cell.height};
    if (menu->draw) {
        menu->draw(item, rest);
    } else {
        ts_theme theme = theme_now();
        put_item(menu->items[item], rest, item == menu->chosen ? theme.highlight : theme.ink);
    }
    if (item == menu->chosen && indent > 0) {
        cursor_arrow(cell.x + indent / 3, cell.y + (cell.height - 1) / 2, TS_RIGHT);
    } else if (item == menu->chosen) {
        cursor_outline(cell);
    }
}

void ts_menu_draw(ts_menu *menu) {
    ts_box box = menus_box(menu);
    int padding = theme_now().padding;
    int columns = columns_of(menu);
    int width = (box.width - 2 * padding) / columns;
    int height = row_height(menu);
    int rows = ts_max((box.height - 2 * padding) / height, 1);

    menu->chosen = ts_clamp(menu->chosen, 0, menu->count - 1);
    int chosen_row = menu->chosen / columns;
    menu->top_ = ts_clamp(menu->top_, chosen_row - rows + 1, chosen_row);
    menu->top_ = ts_clamp(menu->top_, 0, rows_of(menu) - rows);

    ts_panel(box);
    int first = menu->top_ * columns;
    for (int i = 0; i < rows * columns && first + i < menu->count; i++) {
        put_cell(menu, first + i,
                 (ts_box){(int16_t)(box.x + padding + i % columns * width),
                          (int16_t)(box.y + padding + i / columns * height), (int16_t)width,
                          (int16_t)height});
    }
    int middle = box.x + box.width / 2;
    int inset = padding - cursor_arrow_size() / 2;
    if (menu->top_ > 0) {
        cursor_arrow(middle, box.y + inset, TS_UP);
    }
    if (menu->top_ + rows < rows_of(menu)) {
        cursor_arrow(middle, box.y + box.height - inset, TS_DOWN);
    }
}

int ts_menu_update(ts_menu *menu) {
    menu->chosen =
        cursor_move(menu->chosen, menu->count, columns_of(menu), ts_pad_repeated(0, TS_ANY));
    ts_menu_draw(menu);
    if (menu->count > 0 && ts_pad_pressed(0, TS_A)) {
        cursor_sound(PACK_SOUND_SELECT);
        return menu->chosen;
    }
    return ts_pad_pressed(0, TS_B) ? TS_MENU_CANCELLED : TS_MENU_OPEN;
}

// The title has no heading, and keeps its menu low, clear of the card's lettering.
void ts_menu_in_theme(const char *heading, const char *const *items, int count, int chosen) {
    int padding = theme_now().padding;
    ts_menu menu = {.items = items, .count = count, .chosen = chosen};
    ts_box box = count > 0 ? menus_box(&menu) : (ts_box){0};
    int words = heading ? ts_min(ts_text_width(0, heading), ts_screen_width() - 4 * padding) : 0;
    int width = ts_max(box.width, words + 2 * padding);
    int above = heading ? ts_paragraph(0, 0, words, TS_HIDDEN, "%s", heading) + 2 * padding : 0;
    int spare = ts_screen_height() - above - box.height;
    ts_box top = {(int16_t)((ts_screen_width() - width) / 2),
                  (int16_t)(heading ? spare / 2 : spare - padding), (int16_t)width, (int16_t)above};
    if (heading) {
        ts_panel(top);
        ts_paragraph(top.x + (width - words) / 2, top.y + padding, words, TS_CENTER, "%s", heading);
    }
    if (count > 0) {
        menu.box = (ts_box){top.x, (int16_t)(top.y + above), top.width, box.height};
        ts_menu_draw(&menu);
    }
}
