// Divides a spreadsheet's text into cells.
#ifndef TESSERA_ASSETS_CSV_H
#define TESSERA_ASSETS_CSV_H

#include "tools/assets/job.h"

typedef struct {
    long line;     // where it ends
    GArray *cells; // const char *, with no spaces around them
} csv_row;

typedef struct {
    char separator; // a comma, a semicolon, a tab or a bar
    GArray *rows;   // csv_row; those with nothing in them are left out
} csv_file;

csv_file csv_read(job *j, bytes file);

// A row may end early; its other cells are empty.
static inline const char *csv_cell(const csv_row *row, guint column) {
    return column < row->cells->len ? g_array_index(row->cells, const char *, column) : "";
}

#endif
