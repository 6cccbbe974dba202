// The save store: a circular log of records in flash, shared by all games and safe from power cuts.
//
// No live record changes; a newer one with the same owner and kind replaces it, and counts once
// its checksum is right. Before the log enters a sector, it has copied that sector's live records
// into the one before. So an erase never takes a record's only copy, and all sectors wear alike.
//
// A cut leaves weak bits, which may read differently each time. Only the log's last slot can have
// them, because each write first ends the doubt: it programs that record again if it reads as good,
// and clears its magic if not. Two words after each record are cleared before and after it is
// programmed, so that a weak slot never looks blank or finished.
#ifndef TESSERA_FORMAT_SAVE_H
#define TESSERA_FORMAT_SAVE_H

#include <stdbool.h>

#include "format/rom.h"

enum {
    SAVE_MAGIC = 0x56415354, // "TSAV"
    SAVE_VERSION = 1,
    SAVE_DATA_SIZE = 192,
    SAVE_SECTOR_SIZE = 4096,
    SAVE_SCORE_ROWS = 5,
    SAVE_SLOT_SIZE = 256, // a page of flash, which holds one record
};

typedef enum { SAVE_SCORES, SAVE_RECORD } save_kind;

// Every version keeps these fields where they are, so that each carries the others' records along.
typedef struct {
    uint32_t magic;
    uint32_t sequence;         // higher is newer
    uint32_t key;              // the checksum of version, kind and owner, for a quick search
    uint16_t version;          // of what is in `data`
    uint16_t kind;             // save_kind
    char owner[ROM_TEXT_SIZE]; // the game's name, filled up with zeros
    uint32_t size;
    uint8_t data[SAVE_DATA_SIZE];
    uint32_t checksum; // of the words above
} save_record;

// The data of a SAVE_SCORES record is SAVE_SCORE_ROWS of these, highest first.
typedef struct {
    uint32_t score;   // 0 in an empty row
    char initials[4]; // three, and a zero
} save_score;

// FLASH_SAVES_SIZE bytes of flash, or of something that acts like it. Offsets count from its start.
typedef struct {
    void *context;
    void (*read)(void *context, uint32_t offset, void *to, size_t size);
    void (*program)(void *context, uint32_t offset, const void *from, size_t size);
    void (*erase)(void *context, uint32_t offset); // SAVE_SECTOR_SIZE bytes
} save_area;

// Gives each live record in turn, starting from a `slot` of 0. False after the last.
bool save_next(const save_area *area, int *slot, save_record *record);

// False unless the newest record has this size.
bool save_read(const save_area *area, const char *owner, save_kind kind, void *data, size_t size);

// False if the store is full or the flash will not take the record. The old record then stands.
bool save_write(const save_area *area, const char *owner, save_kind kind, const void *data,
                size_t size);

#endif
