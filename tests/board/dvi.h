// A DVI receiver. It shares nothing with the transmitter in rtl/boards.
#ifndef TESSERA_TESTS_BOARD_DVI_H
#define TESSERA_TESTS_BOARD_DVI_H

#include <stdint.h>

// Starts as all zeros.
typedef struct {
    const char *fault;
    uint32_t bits[4]; // each lane's last 20, the first lowest
    int balance[3];   // ones less zeros since blanking
} dvi_receiver;

// Takes the next ten bits of each lane, which need not begin with a symbol. Returns VGA_*.
uint16_t dvi_receive(dvi_receiver *receiver, const uint16_t lanes[4]);

#endif
