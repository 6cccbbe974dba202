// The serial port that listens to the console's UART pin: 1,000,000 baud, 8N1.
#ifndef TESSERA_BOARD_UART_H
#define TESSERA_BOARD_UART_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *fault; // set if a byte lacked its start bit or its stop bit

    // The rest is private.
    void (*received)(void *context, char byte);
    void *context;
    bool level, receiving;
    uint64_t started_at;
    unsigned count, bits;
} uart_port;

void uart_init(uart_port *port, void (*received)(void *context, char byte), void *context);

// Call after every clock that changes the pin. A byte need not end with an edge, so also call it,
// with the level unchanged, whenever all that has been sent should have been received.
void uart_step(uart_port *port, bool level, uint64_t clock);

#endif
