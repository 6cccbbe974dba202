// A bitstream is commands of four bytes, some with data. The largest carries the frames, which hold
// the FPGA's settings. The places of the address's bits come from packing an empty design with
// `ecppack --bootaddr`, once for each bit.
#include "tools/flasher/ecp5.h"

#include <glib.h>
#include <string.h>

enum {
    RESET_CRC = 0x3B,
    CHECK_ID = 0xE2,
    SET_CONTROL = 0x22,
    SET_DICTIONARY = 0x02,
    RESET_ADDRESS = 0x46,
    PLAIN_FRAMES = 0x82,
    COMPRESSED_FRAMES = 0xB8,
    PADDING = 0xFF,

    CONTROL_MULTIBOOT = 1 << 20,
    FRAME_END_BITS = 24, // a CRC and a byte of padding
};

typedef struct {
    uint32_t id; // without the top four bits, which tell the variants apart
    int frame_size;
    int address_frame;   // has bit 16 of the address, in its first byte
    uint8_t address_bit; // in that byte
} device;

static const device devices[] = {{0x1112043, 106, 8963, 0x20}, {0x1113043, 142, 12779, 0x80}};

// How many frames before `address_frame` each of bits 16 to 23 is.
static const int address_frames_back[] = {0, 2, 4, 8, 10, 12, 14, 16};

typedef struct {
    const uint8_t *bytes;
    size_t size, bit;
    uint32_t id, control, frames_command;
    uint8_t dictionary[8];
} reader;

// Past the end, it gives zeros.
static uint32_t take(reader *from, int bits) {
    uint32_t value = 0;
    for (; bits > 0; bits--, from->bit++) {
        size_t at = from->bit / 8;
        value = value << 1 | (at < from->size ? from->bytes[at] >> (7 - from->bit % 8) & 1 : 0);
    }
    return value;
}

size_t ecp5_preamble(const void *bytes, size_t size) {
    for (size_t at = 0; at + 4 <= size && at < ECP5_HEADER_SIZE; at++) {
        if (memcmp((const uint8_t *)bytes + at, "\xFF\xFF\xBD\xB3", 4) == 0) {
            return at;
        }
    }
    return size;
}

// Stops at the frames, or at a command that it does not know.
static reader read_header(const uint8_t *bytes, size_t size) {
    reader from = {.bytes = bytes, .size = size, .bit = 8 * (ecp5_preamble(bytes, size) + 4)};
    for (;;) {
        uint32_t command = take(&from, 8);
        take(&from, command == PADDING ? 0 : 24);
        if (command == CHECK_ID) {
            from.id = take(&from, 32) & 0x0FFFFFFF;
        } else if (command == SET_CONTROL) {
            from.control = take(&from, 32);
        } else if (command == SET_DICTIONARY) {
            for (int i = 7; i >= 0; i--) {
                from.dictionary[i] = take(&from, 8);
            }
        } else if (command != PADDING && command != RESET_CRC && command != RESET_ADDRESS) {
            from.frames_command = command;
            return from;
        }
    }
}

bool ecp5_is_multiboot(const void *bytes, size_t size) {
    return read_header(bytes, size).control & CONTROL_MULTIBOOT;
}

// 0 is a zero, 100nnn has only bit n set, 101nnn is from the dictionary, and 11 precedes any other.
static uint8_t take_compressed(reader *from) {
    if (!take(from, 1)) {
        return 0;
    }
    if (take(from, 1)) {
        return take(from, 8);
    }
    return take(from, 1) ? from->dictionary[take(from, 3)] : 1U << take(from, 3);
}

// Returns the frame's first byte. A compressed frame has zeros before it, up to a multiple of 8.
static uint8_t take_frame(reader *from, int size) {
    bool compressed = from->frames_command == COMPRESSED_FRAMES;
    uint8_t first = 0;
    for (int i = compressed ? -(-size & 7) : 0; i < size; i++) {
        uint8_t byte = compressed ? take_compressed(from) : take(from, 8);
        first = i == 0 ? byte : first;
    }
    from->bit += (-from->bit & 7) + FRAME_END_BITS;
    return first;
}

bool ecp5_next_address(const void *bytes, size_t size, uint32_t *address) {
    reader from = read_header(bytes, size);
    const device *chip = devices;
    while (chip < devices + G_N_ELEMENTS(devices) && chip->id != from.id) {
        chip++;
    }
    if (chip == devices + G_N_ELEMENTS(devices) ||
        (from.frames_command != PLAIN_FRAMES && from.frames_command != COMPRESSED_FRAMES)) {
        return false;
    }
    *address = 0;
    for (int back = chip->address_frame; back >= 0; back--) {
        bool set = take_frame(&from, chip->frame_size) & chip->address_bit;
        for (size_t i = 0; i < G_N_ELEMENTS(address_frames_back); i++) {
            *address |= (uint32_t)(set && back == address_frames_back[i]) << (16 + i);
        }
    }
    // The last frame's padding shows that the frames were counted rightly.
    return from.bit / 8 <= size && from.bytes[from.bit / 8 - 1] == PADDING;
}
