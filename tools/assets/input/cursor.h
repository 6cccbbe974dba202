// Reads the fields of a binary file in order. A file that ends too soon is refused.
#ifndef TESSERA_ASSETS_CURSOR_H
#define TESSERA_ASSETS_CURSOR_H

#include "tools/assets/job.h"

typedef struct {
    job *job;
    bytes rest;
} cursor;

_Noreturn void refuse_damaged(job *j, const char *why);

bytes take_bytes(cursor *c, size_t size);
int take_byte(cursor *c);

// These have their lowest byte first.
int take_word(cursor *c);
uint32_t take_long(cursor *c);

// A part of the file that begins with its own size, in four bytes that the size includes.
cursor take_chunk(cursor *c);

#endif
